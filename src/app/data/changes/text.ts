import { messages } from '../../../core/messages';

export const changeText = messages('data.changes', {
  undone: { en: 'Undone: {change}', ja: '元に戻しました: {change}' },
  redo: { en: 'Redo', ja: 'やり直す' },
  gone: { en: 'That change is no longer in the list.', ja: 'その変更はすでに一覧にありません。' },
  none: {
    en: 'Nothing has been changed. What you remove, trim, exclude or calibrate is listed here, and can be undone in any order.',
    ja: 'まだ変更はありません。外す、切り取る、除外する、校正するといった操作はここに並び、どの順でも元に戻せます。',
  },
  about: {
    en: 'The latest first. The readings stay as they were imported, so any change can be undone on its own.',
    ja: '新しい順です。取り込んだ測定値はそのまま残っているので、どの変更も個別に元に戻せます。',
  },
  overruled: { en: 'A later change takes its place', ja: '後の変更が優先されています' },
  removed: { en: 'Removed readings', ja: '外した測定値' },
  stillHeld: {
    en: 'What you removed, trimmed or excluded is still stored in this study, so that it can come back.',
    ja: '外した、切り取った、除外した測定値は、元に戻せるようにスタディの中に残っています。',
  },
  forGood: { en: 'Delete for good', ja: '完全に削除' },
  confirm: { en: 'Delete the removed readings for good?', ja: '外した測定値を完全に削除しますか？' },
  consequence: {
    en: 'Everything removed, trimmed or excluded is erased from “{name}”, and its imports become one. This cannot be undone. Calibrations and other changes stay, and your own files are not touched.',
    ja: '外した、切り取った、除外した測定値を「{name}」から消去し、取り込みを 1 つにまとめます。この操作は元に戻せません。校正などほかの変更と、元のファイルはそのまま残ります。',
  },
  deleted: { en: 'Deleted the removed readings for good.', ja: '外した測定値を完全に削除しました。' },
});
