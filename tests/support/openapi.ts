import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';

/** A checker for the stand-in's `onRequest`, which throws on a request that Discord's OpenAPI file does not allow. */
function checkerFor(file) {
  const spec = JSON.parse(readFileSync(file, 'utf8'));
  const ajv = new Ajv2020({ strict: false, formats: { snowflake: /^\d+$/, nonce: true } });
  formats.default(ajv);
  ajv.addSchema(spec, 'discord');
  // Fixed words come before parameters: /users/@me is not /users/{user_id}.
  const routes = Object.keys(spec.paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`) }));

  const validatorFor = (method, path) => {
    const verb = method.toLowerCase();
    const route = routes.find(({ template, pattern }) => pattern.test(path) && spec.paths[template][verb]);
    if (!route) throw new Error(`OpenAPI has no ${method} ${path}`);
    if (!spec.paths[route.template][verb].requestBody) return undefined;
    const pointer = encodeURIComponent(route.template.replaceAll('/', '~1'));
    return ajv.getSchema(`discord#/paths/${pointer}/${verb}/requestBody/content/application~1json/schema`);
  };
  // Compiling is slow, and must not eat into the first interaction's 3 seconds.
  validatorFor('POST', '/interactions/1/token/callback');
  validatorFor('PATCH', '/webhooks/1/token/messages/@original');
  validatorFor('POST', '/channels/1/messages');

  return ({ method, path, body }) => {
    const validate = validatorFor(method, path);
    if (!validate || validate(path.endsWith('/commands') ? body.map(withNumericPermissions) : body)) return;
    // A union reports every branch that failed, and a broken limit is the likeliest cause.
    const errors = validate.errors ?? [];
    const limits = errors.filter(({ keyword }) => /^(max|min)/.test(keyword));
    throw new Error(`OpenAPI: ${ajv.errorsText(limits.length ? limits : errors, { dataVar: 'body' })}`);
  };
}

/** The file has an integer where the wire has a string. */
function withNumericPermissions(command) {
  const permissions = command.default_member_permissions;
  return permissions ? { ...command, default_member_permissions: Number(permissions) } : command;
}

/** Undefined, so that nothing is checked, unless DISCORD_OPENAPI names the file. */
export const checkOpenApi = process.env.DISCORD_OPENAPI ? checkerFor(process.env.DISCORD_OPENAPI) : undefined;
