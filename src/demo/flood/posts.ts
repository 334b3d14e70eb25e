import type { Post } from '../../core/flood';
import { MINUTE } from '../../core/time';
import type { PhotoView } from './photo';

type Draft = [
  view: PhotoView,
  lat: number,
  lon: number,
  minutesAgo: number,
  title: string,
  description: string,
  tags: string,
];

// prettier-ignore
const DRAFTS: Draft[] = [
  ['flood', 35.6857, 139.7881, 40, 'Hamacho crossing is flooded', 'Knee deep water across the whole street. Cars are stranded.', 'flood,hamacho,sumida'],
  ['flood', 35.6885, 139.7863, 95, '久松町の道路が冠水', '膝まで水が来ています。通行止めです。', '冠水,隅田川'],
  ['flood', 35.6871, 139.7905, 150, 'The Sumida has burst its banks', 'Seen from Shin-Ohashi. The park and the road are under water.', 'sumida,river,flooding'],
  ['flood', 35.6899, 139.7876, 20, 'Our road this morning', 'The water is still rising outside the shop.', 'flood,higashi-nihonbashi'],
  ['flood', 35.6931, 139.782, 30, '馬喰町のアンダーパスが浸水', '車が立ち往生しています。', '浸水,大雨'],
  ['flood', 35.6812, 139.7868, 55, 'Flooding under the expressway at Hakozaki', 'The road is impassable, and you cannot see it from above.', 'flood,hakozaki'],
  ['street', 35.6862, 139.7824, 25, '人形町は冠水していません', 'こちらはいつも通りです。', '人形町'],
  ['street', 35.6825, 139.7739, 70, 'No flooding in Nihonbashi', 'Just wet pavements here.', 'nihonbashi'],
  ['street', 35.6798, 139.7801, 110, 'Flood relief volunteers meeting', 'Donations are welcome at the shelter.', 'volunteers,kayabacho'],
  ['street', 35.7002, 139.7972, 300, 'Memorial to the great flood of 1910', 'A plaque shows the high water mark.', 'history,memorial'],
  ['pitch', 35.6975, 139.7945, 700, 'Floodlights at Ryogoku', 'An evening game under the flood lights.', 'floodlight,night'],
  ['pond', 35.6802, 139.7976, 1300, 'Kiyosumi garden pond', 'Calm water, and turtles in the sun.', 'pond,garden'],
  ['pond', 35.6984, 139.7938, 1250, '旧安田庭園の池', '水面に空が映ってきれいでした。', '池,庭園'],
  ['street', 35.6948, 139.7846, 200, 'My inbox is flooded with messages', 'We are all fine, thank you.', 'asakusabashi'],
];

/** Made-up posts, each with the view that its photo shows. Their times count from the moment of the demo. */
export function simulatePosts(): { post: Post; view: PhotoView }[] {
  return DRAFTS.map(([view, lat, lon, minutesAgo, title, description, tags], index) => ({
    view,
    post: {
      id: `simulated-${index + 1}`,
      title,
      description,
      tags: tags.split(','),
      lat,
      lon,
      time: -minutesAgo * MINUTE,
      label: view === 'flood',
    },
  }));
}
