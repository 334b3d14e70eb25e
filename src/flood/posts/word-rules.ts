import { CUES, DENIAL_AFTER, DENIAL_BEFORE, FLOODING_CUES, type Cue, type CueName } from './cues';
import { verdictOf, type RankReason, type Verdict } from './reason';
import { POST_FIELDS, joinTokens, tokensOf, type PostField, type PostTokens } from './tokens';

/** The log-odds of a post with no cue at all. */
const PRIOR = -2.5;
/** A title names the subject. Tags are often copied across an album, and a description wanders. */
const FIELD_WEIGHTS: Record<PostField, number> = { title: 1, tags: 0.8, description: 0.8 };
/** A cue this many tokens into a description counts half. */
const WANDER_TOKENS = 80;
/** What a cue adds when it is also in a second or third field. */
const REPEAT = 0.25;
const DENIED_WEIGHT = -1;

interface PhraseNode {
  cue?: CueName;
  next: Map<string, PhraseNode>;
}

const phrases: PhraseNode = { next: new Map() };
for (const [cue, { phrases: list }] of Object.entries<Cue>(CUES)) {
  for (const phrase of list.split(',')) {
    let node = phrases;
    for (const token of tokensOf(phrase)) {
      if (!node.next.has(token)) node.next.set(token, { next: new Map() });
      node = node.next.get(token)!;
    }
    node.cue = cue as CueName;
  }
}

/** Tags run words together, as in "yorkfloods". */
function cueInside(token: string): CueName | undefined {
  if (token.length < 7 || !token.includes('flood')) return undefined;
  const rest = token.slice(token.indexOf('flood'));
  const cue = phrases.next.get(rest)?.cue ?? phrases.next.get('flood')?.next.get(rest.slice(5))?.cue;
  return cue ?? 'flood';
}

function isDenied(tokens: readonly string[], start: number, end: number): boolean {
  const before = tokens.slice(Math.max(0, start - 3), start).join(' ');
  return DENIAL_BEFORE.test(before) || DENIAL_AFTER.test(tokens.slice(end, end + 10).join(''));
}

/** The first mention of each cue in a field. */
function mentionsIn(tokens: readonly string[], field: PostField): RankReason[] {
  const mentions: RankReason[] = [];
  for (let start = 0, end = 1; start < tokens.length; start = end++) {
    let cue = cueInside(tokens[start]);
    let node = phrases.next.get(tokens[start]);
    for (let after = start + 1; node; node = node.next.get(tokens[after++])) {
      if (node.cue) [cue, end] = [node.cue, after];
    }
    if (!cue) continue;
    const kind = FLOODING_CUES.includes(cue) && isDenied(tokens, start, end) ? 'denied' : cue;
    if (mentions.some((mention) => mention.kind === kind)) continue;
    const attention = FIELD_WEIGHTS[field] / (field === 'description' ? 1 + start / WANDER_TOKENS : 1);
    const weight = attention * (kind === 'denied' ? DENIED_WEIGHT : CUES[kind].weight);
    mentions.push({ kind, weight, words: joinTokens(tokens.slice(start, end)) });
  }
  return mentions;
}

const isFlooding = ({ kind }: RankReason): boolean => FLOODING_CUES.includes(kind as CueName);

/** Judges a post by the phrases of `CUES`. */
export function judgeWords(tokens: PostTokens): Verdict {
  const mentions = POST_FIELDS.flatMap((field) => mentionsIn(tokens[field], field));
  const flooding = mentions.some(isFlooding);
  const reasons: RankReason[] = flooding ? [] : [{ kind: 'silent', weight: 0 }];
  for (const mention of mentions.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))) {
    if (!flooding && (CUES[mention.kind as CueName] as Cue | undefined)?.needsFlooding) continue;
    // All the words for a flood are one piece of evidence.
    const first = reasons.find(
      (said) => said.kind === mention.kind || (isFlooding(said) && isFlooding(mention)),
    );
    if (first) first.weight += REPEAT * mention.weight;
    else reasons.push(mention);
  }
  return verdictOf(PRIOR, reasons);
}
