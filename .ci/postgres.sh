# A throwaway PostgreSQL on a free loopback port. `start_postgres` exports TEST_POSTGRES_URL for the tests.

postgres_programs() {
  { compgen -G '/usr/lib/postgresql/*/bin/initdb' || true; } | sort -V | tail -n 1 | xargs -r dirname
}

# PostgreSQL refuses to run as root.
postgres_do() {
  local as=()
  ((EUID != 0)) || as=(runuser -u postgres --)
  (cd "$postgres_folder" && "${as[@]}" "$(postgres_programs)/$1" --pgdata=data "${@:2}")
}

start_postgres() {
  local port password
  port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => (console.log('%s', s.address().port), s.close()))")
  password=$(node -p 'crypto.randomUUID()')
  postgres_folder=$(mktemp -d)
  echo "$password" >"$postgres_folder/password"
  ((EUID != 0)) || chown -R postgres "$postgres_folder"
  postgres_do initdb --username=shamble --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --no-locale --no-sync >/dev/null
  postgres_do pg_ctl start --wait --silent --log=log --options="-h 127.0.0.1 -p $port -k '' -c fsync=off"
  export TEST_POSTGRES_URL=postgresql://shamble:$password@127.0.0.1:$port/postgres
}

stop_postgres() {
  [[ -n ${postgres_folder:-} ]] || return 0
  postgres_do pg_ctl stop --silent --mode=immediate || true
  rm -rf "$postgres_folder"
}
