// In the bundle this stands in for render/font-files.ts. page.css declares the fonts.

const NAMES = { oswald: 'Oswald', 'noto-sans': '"Noto Sans"' };

export function aliasesOf(family: keyof typeof NAMES): string[] {
  return [NAMES[family]];
}

/** A canvas does not wait for a font. Each script has a file of its own, so the text says which are needed. */
export async function loadFonts(text: string): Promise<void> {
  await Promise.all(Object.values(NAMES).map((name) => document.fonts.load(`600 1px ${name}`, text)));
}
