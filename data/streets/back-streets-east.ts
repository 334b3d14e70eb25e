import type { SketchStreet } from '../types';

/** Quiet streets of Sumida and Koto. */
export const BACK_STREETS_EAST: SketchStreet[] = [
  ['Hokusai-dori', '北斎通り', 'tertiary', '35.6969 139.7974 > 35.6974 139.8052 > 35.6980 139.8150'],
  [
    'Kokugikan-dori',
    '国技館通り',
    'minor',
    'Ryogoku 2-chome > 35.6965 139.7918 > 35.6990 139.7936 > 35.7004 139.7951 > 35.7039 139.7964',
  ],
  [
    'Mannenbashi-dori',
    '万年橋通り',
    'minor',
    `35.6941 139.7912 > 35.6915 139.7918 > 35.6897 139.7934 > 35.6879 139.7944 > 35.6852 139.7949 >
    35.6819 139.7948 > 35.6783 139.7910 > Saga 1-chome`,
  ],
  [
    'Bashamichi-dori',
    '馬車通り',
    'minor',
    '35.6927 139.7915 > 35.6930 139.7977 > 35.6933 139.8055 > 35.6938 139.8153',
  ],
  [
    'Takabashi Norakuroad',
    '高橋のらくろード',
    'minor',
    '35.6852 139.7949 > 35.6855 139.7983 > 35.6857 139.8062 > 35.6863 139.8159',
  ],
  ['Fukagawa Shiryokan-dori', '深川資料館通り', 'minor', '35.6808 139.7988 > 35.6803 139.8066'],
  [
    'Heikyu-dori',
    '平久通り',
    'minor',
    `35.6696 139.8020 > 35.6752 139.8034 > 35.6785 139.8025 > 35.6821 139.8020 > 35.6882 139.8015 >
    35.6947 139.8007 > 35.7004 139.8001 > 35.7038 139.7999 > 35.7064 139.7998 > Azumabashi 1-chome`,
  ],
  ['Botancho-dori', '牡丹町通り', 'minor', '35.6708 139.7931 > 35.6687 139.7990 > 35.6680 139.8055'],
  ['Kenban-dori', '見番通り', 'minor', '35.7133 139.8049 > 35.7160 139.8080 > 35.7184 139.8094'],
  [
    'Daimon-dori (Koto)',
    '大門通り（江東）',
    'minor',
    `35.6694 139.8108 > 35.6755 139.8122 > 35.6827 139.8112 > 35.6887 139.8106 > 35.6953 139.8100 >
    35.7008 139.8095 > 35.7088 139.8086`,
  ],
  ['Fuyuki-dori', '冬木通り', 'minor', '35.6796 139.7990 > 35.6775 139.8034 > 35.6778 139.8068'],
  [
    'Sumida River Terrace (east bank)',
    '隅田川テラス（左岸）',
    'path',
    `35.7135 139.8044 > 35.7113 139.8012 > Azumabashi-higashi > Komagatabashi-higashi >
    Umayabashi-higashi > Kuramaebashi-higashi > 35.6970 139.7915 > Ryogokubashi-higashi >
    35.6915 139.7902 > 35.6897 139.7920 > Shin-Ohashi-higashi > 35.6855 139.7940 > 35.6835 139.7938 >
    Kiyosubashi-higashi > Sumidagawa-ohashi-higashi > Eitaibashi-higashi > 35.6730 139.7886 >
    35.6700 139.7888 > 35.6677 139.7892`,
  ],
  [
    'Jingu Gaien East Loop',
    '神宮外苑周回路（東）',
    'minor',
    '35.6751 139.7190 > 35.6759 139.7201 > Gondawara',
  ],
];
