import { messages, type Words } from '../../core/messages';
import type { Study } from '../../core/study';
import { DEMO_ID, LIVE_ID } from '../state/selection';

export const studiesText = messages('studies', {
  studies: { en: 'Studies', ja: 'スタディ' },
  change: { en: '{name}: change study', ja: '{name}: スタディを切り替える' },
  demo: { en: 'Tokyo demo', ja: '東京デモ' },
  demoDetail: {
    en: 'Five walking routes in spring 2019. Every number is simulated.',
    ja: '2019 年春の 5 つの歩行ルート。数値はすべて模擬データです。',
  },
  live: { en: 'Live air', ja: '今の空気' },
  liveDetail: {
    en: 'Today’s air where you are, on real streets. It asks before going online.',
    ja: '今いる場所の大気と実際の道路。オンラインに接続する前に確認します。',
  },
  savedOn: { en: 'Saved on this device, {time}', ja: '{time} にこの端末へ保存' },
  name: { en: 'Name of the open study', ja: '開いているスタディの名前' },
  fromFiles: { en: 'Import your own data', ja: '自分のデータを取り込む' },
  openFile: { en: 'Open a study file', ja: 'スタディファイルを開く' },
  export: { en: 'Export {name}', ja: '{name} を書き出す' },
  delete: { en: 'Delete {name}', ja: '{name} を削除' },
  deleted: { en: 'Deleted “{name}”.', ja: '「{name}」を削除しました。' },
  recentlyDeleted: { en: 'Recently deleted', ja: '最近削除したスタディ' },
  keptFor: {
    en: 'A deleted study is kept for {days} days.',
    ja: '削除したスタディは {days} 日間保管されます。',
  },
  restore: { en: 'Restore', ja: '復元' },
  purge: { en: 'Delete for good', ja: '完全に削除' },
  confirmPurge: {
    en: 'Delete “{name}” for good? This cannot be undone.',
    ja: '「{name}」を完全に削除しますか？この操作は元に戻せません。',
  },
  unsaved: {
    en: 'The latest changes to “{name}” could not be saved, most likely because the disk is full. Nothing was deleted. Export the study before you close this tab.',
    ja: '「{name}」の最新の変更を保存できませんでした。空き容量が不足している可能性があります。何も削除されていません。このタブを閉じる前にスタディを書き出してください。',
  },
  evictable: {
    en: 'This browser may clear your studies when space runs short or after some time unused. Export what you must not lose.',
    ja: 'このブラウザーは、空き容量が減ったときやしばらく使わなかったときにスタディを消去することがあります。失いたくないものは書き出してください。',
  },
  understood: { en: 'Understood', ja: '了解' },
  holdsRemoved: {
    en: 'This study still holds the readings that you removed, trimmed or excluded. They may show where somebody lives.',
    ja: 'このスタディには、削除・切り詰め・除外した測定値がまだ残っています。自宅の場所がわかってしまうことがあります。',
  },
  leaveOut: { en: 'Export without them', ja: '含めずに書き出す' },
  leaveOutDetail: {
    en: 'For passing on. The file cannot undo those steps. Photos and the story go in as they are.',
    ja: '人に渡すとき向け。ファイルではこれらの操作を元に戻せません。写真とストーリーはそのまま入ります。',
  },
  keepAll: { en: 'Export everything', ja: 'すべて書き出す' },
  keepAllDetail: {
    en: 'For your own backup. Anybody with the file can undo every step.',
    ja: '自分のバックアップ向け。ファイルがあれば誰でもすべての操作を元に戻せます。',
  },
  saveAgain: { en: 'Try saving again', ja: 'もう一度保存' },
});

export function studyName({ id, name }: Study): Words {
  if (id === LIVE_ID) return studiesText.live;
  return id === DEMO_ID ? studiesText.demo : { en: name, ja: name };
}
