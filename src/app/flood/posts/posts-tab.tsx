import { Download, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { rounded } from '../../../core/csv';
import type { Post } from '../../../core/flood';
import { boundsOfLine, widen } from '../../../core/geo';
import {
  CUTOFFS,
  isUnjudged,
  LIKELY_FLOOD,
  RANKING_RUNS,
  reasonNote,
  type RankingScore,
} from '../../../flood';
import { useFitMap } from '../../map/camera';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { Notes } from '../../ui/callout';
import { Disclosure, Headline } from '../../ui/content';
import { DataTable } from '../../ui/data-table';
import { downloadCsv } from '../../ui/download';
import { Segmented, Switch } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import { uiText } from '../../ui/text';
import { FloodLayer } from '../../flooding/flood-layer';
import { postParam, runParam, trainPostsParam } from '../../flooding/params';
import { floodText } from '../../flooding/text';
import type { Flood } from '../../flooding/use-flood';
import { LastMark, type Marking } from './last-mark';
import { PostCard } from './post-card';
import { PostLayer } from './post-layer';
import { postsText as text } from './text';

const PAGE = 20;
const MARGIN_METRES = 250;

export function PostsTab({ flood: { evidence, ranking, situation } }: { flood: Flood }): ReactNode {
  const t = useText();
  const { posts } = evidence;
  const [run, setRun] = useParam(runParam);
  const [train, setTrain] = useParam(trainPostsParam);
  const [selected] = useParam(postParam);
  const [shown, setShown] = useState(PAGE);
  const [markings, setMarkings] = useState<Marking[]>([]);
  // While posts are ranked again the last ranking stays, and it may be of a longer list.
  const ranked = useMemo(
    () => ranking.data?.ranked.filter(({ post }) => posts[post]) ?? [],
    [ranking.data, posts],
  );
  const points = useMemo(
    () =>
      ranked.flatMap(({ post, score }) => {
        const { id, lat, lon } = posts[post];
        return lat === undefined || lon === undefined ? [] : { id, lat, lon, score };
      }),
    [ranked, posts],
  );
  const bounds = useMemo(() => boundsOfLine(points.map(({ lon, lat }) => [lon, lat])), [points]);
  useFitMap(bounds && widen(bounds, MARGIN_METRES));

  const labelled = posts.filter(({ label }) => label !== undefined).length;
  const likely = ranked.filter(({ score }) => score >= LIKELY_FLOOD).length;
  const hasPhotos = posts.some(({ photo }) => photo);
  const picked = ranked.findIndex(({ post }) => posts[post].id === selected);
  const unjudged = ranked.filter(isUnjudged).length;
  const setMarks = (marks: Map<string, boolean | undefined>): void =>
    evidence.edit((held) => ({
      ...held,
      posts: held.posts.map((post) => (marks.has(post.id) ? { ...post, mark: marks.get(post.id) } : post)),
    }));
  const markAll = (before: Post[], mark: boolean | undefined): void => {
    setMarks(new Map(before.map(({ id }) => [id, mark])));
    setMarkings([...markings, { before, mark }]);
  };
  const marking = markings.at(-1);
  const undoMark = (): void => {
    setMarks(new Map(marking!.before.map(({ id, mark }) => [id, mark])));
    setMarkings(markings.slice(0, -1));
  };
  const justMarked = marking?.before.length === 1 && !ranking.running ? marking.before[0].id : undefined;
  const alike = ranked.find(({ post }) => posts[post].id === justMarked)?.alike ?? [];
  const card = (place: number): ReactNode => (
    <PostCard
      key={posts[ranked[place].post].id}
      result={ranked[place]}
      rank={place + 1}
      evidence={evidence}
      onMark={markAll}
    />
  );
  const save = (): void =>
    downloadCsv(
      'flood-posts',
      ['image_id', 'score', 'rank', 'title', 'reason', 'marked'],
      ranked.map(({ post, score, reasons }, place) => {
        const { id, title, mark } = posts[post];
        return [
          id,
          rounded(score, 4),
          place + 1,
          title,
          reasons.map((each) => t(reasonNote(each))).join('; '),
          mark,
        ];
      }),
    );
  const remove = (): void => evidence.remove({ scenes: [], posts }, text.removed);
  return (
    <>
      {ranking.data && (
        <Headline
          title={t(unjudged ? text.partlyJudged : text.title, { likely, unjudged, count: posts.length })}
        >
          {t(text.lede)}
        </Headline>
      )}
      <JobStatus job={ranking} label={t(floodText.ranking)} />
      <Segmented
        label={t(text.run)}
        value={run}
        onChange={setRun}
        options={RANKING_RUNS.map((value) => ({
          value,
          label: t(text[value]),
          disabled: value === 'visual' && !hasPhotos,
        }))}
      />
      {labelled > 0 && (
        <Switch
          label={t(text.train, { count: labelled })}
          hint={t(text.trainHint)}
          value={train}
          onChange={setTrain}
        />
      )}
      {ranking.data?.score && <Precision score={ranking.data.score} />}
      <Notes notes={ranking.data?.notes.slice(0, 3) ?? []} />
      {picked >= shown && (
        <ol className="posts" aria-label={t(text.selected)}>
          {card(picked)}
        </ol>
      )}
      <ol className="posts" aria-label={t(text.gallery)} data-loading={ranking.running || undefined}>
        {ranked.slice(0, shown).map((_, place) => card(place))}
      </ol>
      {marking && (
        <LastMark
          marking={marking}
          alike={alike.map((post) => posts[post])}
          onMark={markAll}
          onUndo={undoMark}
        />
      )}
      {ranked.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{t(text.showMore)}</Button>}
      <Disclosure title={t(uiText.method)}>
        <Notes notes={[text.wordMethod, text.photoMethod, text.markMethod]} />
      </Disclosure>
      <div className="row">
        <Button icon={Download} onClick={save}>
          {t(text.export)}
        </Button>
        {!evidence.simulated && (
          <Button icon={Trash2} look="quiet" onClick={remove}>
            {t(text.remove)}
          </Button>
        )}
      </div>

      <FloodLayer hazards={situation.hazards} />
      <PostLayer points={points} label={t(text.likelyKey)} otherLabel={t(text.otherKey)} />
    </>
  );
}

function Precision({ score }: { score: RankingScore }): ReactNode {
  const t = useText();
  const format = useFormat();
  const columns = CUTOFFS.map((cutoff, i) => ({
    header: t(text.at, { cutoff }),
    cell: (precisions: number[]) => format.number(precisions[i], 2),
  }));
  return (
    <Disclosure
      title={t(text.precision, { mean: format.number(score.mean, 3) })}
      startOpen={score.labelled >= CUTOFFS[0]}
    >
      <DataTable label={t(text.precisionTable)} columns={columns} rows={[score.precisions]} />
      <p className="soft">{t(text.precisionNote, { count: score.labelled })}</p>
    </Disclosure>
  );
}
