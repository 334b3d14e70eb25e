/** For the map and charts, which cannot read the style sheet's variables. */
export interface Palette {
  paper: string;
  ink: string;
  soft: string;
  rule: string;
  accent: string;
  /** For things that differ in kind. The order keeps neighbours apart for colour-blind readers. */
  series: readonly string[];
}

export const PALETTES: Record<'light' | 'dark', Palette> = {
  light: {
    paper: '#fffefb',
    ink: '#1e2426',
    soft: '#565f63',
    rule: '#dfdcd3',
    accent: '#0b6670',
    series: ['#0b7c88', '#d9731a', '#5a4fb0', '#b8447f', '#7d8c1f', '#4a9fe0'],
  },
  dark: {
    paper: '#15191b',
    ink: '#eceae4',
    soft: '#a7b0b3',
    rule: '#333b3f',
    accent: '#6cc9cf',
    series: ['#4fc1c9', '#f29a4a', '#a198f0', '#e884b6', '#bccb55', '#86c3f5'],
  },
};
