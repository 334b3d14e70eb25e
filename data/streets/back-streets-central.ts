import type { SketchStreet } from '../types';

/** Quiet streets of Chiyoda and Chuo. */
export const BACK_STREETS_CENTRAL: SketchStreet[] = [
  [
    'Marunouchi Naka-dori',
    '丸の内仲通り',
    'minor',
    '35.6744 139.7607 > 35.6781 139.7623 > 35.6819 139.7636 > 35.6849 139.7648 > 35.6865 139.7652',
  ],
  [
    'Nishi-Naka-dori',
    '西仲通り（日本橋）',
    'minor',
    '35.6830 139.7725 > 35.6800 139.7706 > 35.6769 139.7686',
  ],
  ['Higashi-Naka-dori', '東仲通り', 'minor', '35.6821 139.7748 > 35.6791 139.7730 > 35.6760 139.7710'],
  [
    'Sakura-dori',
    'さくら通り',
    'minor',
    '35.6820 139.7701 > 35.6810 139.7729 > 35.6802 139.7747 > 35.6783 139.7790',
  ],
  [
    'Heisei-dori',
    '平成通り',
    'tertiary',
    `Kakigaracho > 35.6817 139.7803 > 35.6805 139.7786 > 35.6774 139.7763 > Sakurabashi >
    35.6707 139.7733 > 35.6673 139.7697`,
  ],
  ['Namiki-dori', '並木通り', 'minor', '35.6751 139.7674 > 35.6720 139.7640 > 35.6674 139.7590'],
  ['Ginza Mihara-dori', '銀座三原通り', 'minor', '35.6741 139.7698 > 35.6704 139.7660 > 35.6666 139.7618'],
  [
    'Marronnier-dori',
    '銀座マロニエ通り',
    'minor',
    '35.6742 139.7648 > 35.6728 139.7667 > 35.6714 139.7688 > 35.6685 139.7730',
  ],
  [
    'Miyuki-dori',
    'みゆき通り',
    'minor',
    `35.6729 139.7578 > 35.6721 139.7604 > 35.6716 139.7620 > 35.6702 139.7639 > 35.6686 139.7658 >
    Shijobashi`,
  ],
  ['Hanatsubaki-dori', '花椿通り', 'minor', '35.6696 139.7602 > 35.6685 139.7620 > 35.6671 139.7639'],
  [
    'Teppozu-dori',
    '鉄砲洲通り',
    'minor',
    '35.6745 139.7802 > 35.6728 139.7799 > Minato 2-chome > Akashicho > Tsukiji 6-chome',
  ],
  ['Seiruka-dori', '聖ルカ通り', 'minor', '35.6690 139.7736 > Akashicho > 35.6670 139.7789'],
  [
    'Tsukishima Monja Street',
    '月島もんじゃストリート',
    'minor',
    '35.6656 139.7833 > 35.6630 139.7801 > 35.6602 139.7767',
  ],
  ['Edo-Sakura-dori', '江戸桜通り', 'minor', 'Tokiwabashi > 35.6866 139.7738 > 35.6874 139.7765'],
  [
    'Odenma-Honcho-dori',
    '大伝馬本町通り',
    'minor',
    '35.6875 139.7734 > 35.6884 139.7761 > 35.6898 139.7791 > 35.6924 139.7828 > 35.6946 139.7860',
  ],
  [
    'Amazake-yokocho',
    '甘酒横丁',
    'minor',
    '35.6817 139.7803 > 35.6833 139.7812 > 35.6849 139.7837 > 35.6872 139.7869 > 35.6884 139.7886',
  ],
  ['Omon-dori', '大門通り（日本橋）', 'minor', '35.6916 139.7797 > 35.6871 139.7837 > 35.6847 139.7864'],
  [
    'Hakozaki Minatobashi-dori',
    '箱崎湊橋通り',
    'minor',
    'Shinkawa 1-chome > 35.6795 139.7842 > Hakozaki > 35.6837 139.7899',
  ],
  [
    'Yanagihara-dori',
    '柳原通り',
    'minor',
    '35.6966 139.7707 > 35.6964 139.7753 > 35.6962 139.7800 > 35.6955 139.7851',
  ],
  ['Kanda Suzuran-dori', '神田すずらん通り', 'minor', '35.6950 139.7555 > 35.6951 139.7583 > Surugadaishita'],
  ['Kinka-dori', '錦華通り', 'minor', '35.6959 139.7606 > 35.6980 139.7590 > 35.7008 139.7556'],
  ['Tochinoki-dori', 'とちの木通り', 'minor', '35.7012 139.7554 > 35.7009 139.7585 > 35.6990 139.7629'],
  [
    'Sakuma Gakko-dori',
    '佐久間学校通り',
    'minor',
    '35.6988 139.7755 > 35.6986 139.7804 > 35.6983 139.7875 > 35.6975 139.7897',
  ],
  [
    'Kanda Myojin-dori',
    '神田明神通り',
    'tertiary',
    'Yushima Seido-mae > 35.6998 139.7684 > Kanda Myojin-shita > 35.6997 139.7713 > 35.6995 139.7755',
  ],
  [
    'Bancho Chuo-dori',
    '番町中央通り',
    'minor',
    'Chidorigafuchi > Ichibancho > 35.6855 139.7370 > 35.6845 139.7338',
  ],
  [
    'Otsuma-dori',
    '大妻通り',
    'tertiary',
    `Kudan-kita 3-chome > 35.6904 139.7432 > Ichibancho > Kojimachi 1-chome > 35.6828 139.7418 >
    35.6792 139.7418`,
  ],
  ['Nishichi-dori', '二七通り', 'minor', '35.6900 139.7362 > 35.6915 139.7410 > 35.6927 139.7460'],
  [
    'Kioicho-dori',
    '紀尾井町通り',
    'minor',
    'Akasaka-mitsuke > Kioicho > 35.6825 139.7336 > 35.6841 139.7347',
  ],
  [
    'Kokkai-ura-dori',
    '国会裏通り',
    'tertiary',
    '35.6794 139.7432 > Kokkai Toshokan-mae > Sori-Kantei-mae > 35.6720 139.7449 > Tokkyocho-mae',
  ],
  [
    'Kokkai Toshokan-dori',
    '国会図書館通り',
    'tertiary',
    `Hirakawacho > 35.6777 139.7418 > Kokkai Toshokan-mae > 35.6780 139.7464 > 35.6764 139.7469 >
    35.6744 139.7470`,
  ],
  ['Kasumigaseki-zaka', '霞が関坂', 'tertiary', '35.6759 139.7489 > Kasumigaseki 1-chome > Kasumimon'],
  [
    'Fujimi Waseda-dori',
    '早稲田通り（富士見）',
    'tertiary',
    'Tayasumon > 35.6965 139.7478 > 35.6997 139.7438 > Kagurazaka-shita',
  ],
  ['Tacho Odori', '多町大通り', 'minor', '35.6958 139.7691 > 35.6927 139.7692 > 35.6900 139.7697'],
  ['Nishi-Kanda-dori', '西神田通り', 'minor', 'Iidabashi 1-chome > Nishi-Kanda > 35.6981 139.7569'],
  [
    'Muromachi Naka-dori',
    '室町仲通り',
    'minor',
    '35.6847 139.7756 > 35.6889 139.7742 > 35.6912 139.7733 > 35.6957 139.7730',
  ],
  ['Shinkawa Naka-dori', '新川仲通り', 'minor', 'Shinkawa 1-chome > 35.6757 139.7803'],
  ['Prince-dori', 'プリンス通り', 'minor', 'Kioicho > 35.6822 139.7373 > 35.6828 139.7418'],
  [
    'Sanbancho-dori',
    '三番町通り',
    'minor',
    '35.6885 139.7365 > 35.6900 139.7410 > 35.6904 139.7432 > 35.6902 139.7454',
  ],
  ['Sannozaka', '山王坂', 'minor', 'Sanno-shita > 35.6750 139.7413 > 35.6751 139.7439'],
];
