import { PHOTO_TAGS, type PhotoLabel, type PhotoTag } from '../../core/lifelog';

const WORDS: Record<PhotoTag, RegExp> = {
  clear: /\b(clear|crisp|fresh air)\b|快晴|澄ん|見通しが[良よ]/u,
  hazy: /\b(haz[ey]|smog(gy)?|murky|polluted)\b|かす[みん]|霞[みんむ]|スモッグ|煙霧/u,
  smoke: /\b(smok(e|y|ing)|bonfire|wildfire|burning)\b|(?<!禁)煙(?![霧突])|けむ|野焼き|火事/u,
  traffic: /\b(traffic|exhaust|fumes|congest(ed|ion)|lorries|trucks)\b|渋滞|排気|排ガス|交通量が多/u,
  dust: /\b(dust(y)?|sandstorm|construction|demolition)\b|黄砂|ほこり|埃|粉じん|粉塵|工事/u,
  mist: /\b(mist(y)?|fog(gy)?|rain(y|ing)?|drizzle|snow(ing)?)\b|(?<!煙)霧|もや|雨|雪/u,
  indoors: /\b(indoors?|inside)\b|室内|屋内/u,
};

const DENIAL = /\b(no|not|without|little|hardly|never)\b|n['’]t\b|ない|なし|無し|ません/u;

/** The tags that the user gave, and those that their note speaks of. A clause that denies something is passed over. */
export function tagsOf({ tags = [], note = '' }: PhotoLabel): PhotoTag[] {
  const clauses = note
    .toLowerCase()
    .split(/[,.;!?、。！？\n]|\bbut\b/u)
    .filter((clause) => !DENIAL.test(clause));
  return PHOTO_TAGS.filter((tag) => tags.includes(tag) || clauses.some((clause) => WORDS[tag].test(clause)));
}
