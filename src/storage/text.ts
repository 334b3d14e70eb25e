import { messages } from '../core/messages';

export const storageText = messages('storage', {
  tooNew: {
    en: 'This study was saved by a newer Kazemichi. Update the app to open it; the study is untouched.',
    ja: 'このスタディは新しいバージョンの風道で保存されています。アプリを更新してから開いてください。データはそのまま残っています。',
  },
  damaged: {
    en: 'This study is damaged and cannot be opened. Other studies are not affected.',
    ja: 'このスタディは壊れているため開けません。ほかのスタディには影響ありません。',
  },
  missing: {
    en: 'That study is not on this device. Ask for its exported file and drop it here, and the link will open.',
    ja: 'そのスタディはこの端末にありません。書き出したファイルを受け取ってここにドロップすると、リンクの内容が開きます。',
  },
  deleted: {
    en: 'That study has been deleted. It can be restored from the list of studies.',
    ja: 'そのスタディは削除されています。スタディの一覧から復元できます。',
  },
  purged: {
    en: 'That study has been deleted for good.',
    ja: 'そのスタディは完全に削除されています。',
  },
  malformedChange: {
    en: 'That change was not made, because the study could not have been opened again with it.',
    ja: 'スタディを開けなくなるため、その変更は行いませんでした。',
  },
  tooLarge: {
    en: 'A study file can hold {gigabytes} GB, and this study is larger.',
    ja: 'スタディファイルの上限は {gigabytes} GB ですが、このスタディはそれを超えています。',
  },
});
