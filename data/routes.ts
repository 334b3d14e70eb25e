import type { Words } from '../src/core/messages';

interface SketchRoute {
  id: string;
  name: Words;
  /** Junctions where the route starts, turns and ends. It follows one street from each to the next. */
  turns: string[];
}

/**
 * Routes 1 to 4 follow the marathon course planned for the Tokyo 2020 Olympics, and route 5 circles the
 * Imperial Palace. The campaign's own split into routes is not public: this one is ours.
 */
export const TOKYO_ROUTES: SketchRoute[] = [
  {
    id: '1',
    name: { en: 'National Stadium to Suidobashi', ja: '国立競技場〜水道橋' },
    turns: ['Kannonbashi', 'Tomihisacho-nishi', 'Ichigaya-Hachimancho', 'Suidobashi'],
  },
  {
    id: '2',
    name: { en: 'Nijubashimae to Nihonbashi', ja: '二重橋前〜日本橋' },
    turns: ['Nijubashimae', 'Hirakawamon', 'Jimbocho', 'Sudacho', 'Nihonbashi'],
  },
  {
    id: '3',
    name: { en: 'Nihonbashi to Kaminarimon', ja: '日本橋〜雷門' },
    turns: [
      'Nihonbashi',
      'Kayabacho',
      'Hamacho-Nakanohashi',
      'Higashi-Nihonbashi',
      'Asakusabashi',
      'Azumabashi',
      'Kaminarimon',
    ],
  },
  {
    id: '4',
    name: { en: 'Nihonbashi to Shiba Park', ja: '日本橋〜芝公園' },
    turns: ['Nihonbashi', 'Shimbashi', 'Nishi-Shimbashi', 'Shiba Park'],
  },
  {
    id: '5',
    name: { en: 'Round the Imperial Palace', ja: '皇居一周' },
    turns: ['Sakuradamon', 'Takebashi', 'Inuimon', 'Chidorigafuchi', 'Sakuradamon'],
  },
];
