const JAPANESE = ['Hiragino Sans', 'Yu Gothic UI', 'Noto Sans CJK JP', 'Noto Sans JP'];

/**
 * A `text-font` of the page's own faces, which MapLibre draws itself when a style has no glyph address.
 * It reads the weight and slant from the first name only.
 */
export function mapFont(look: 'Regular' | 'Medium' | 'SemiBold' | 'Italic', family = 'Inter'): string[] {
  return [`${family} ${look}`, family, ...JAPANESE];
}
