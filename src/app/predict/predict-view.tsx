import type { ReactNode } from 'react';
import { joinSentences, type Note } from '../../core/messages';
import { splitNotes } from '../../evaluation';
import { useJob } from '../jobs/use-job';
import { NoReadings } from '../readings/no-readings';
import { useParam } from '../state/params';
import { useLanguage, useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Callout } from '../ui/callout';
import { Disclosure, Headline } from '../ui/content';
import { Segmented } from '../ui/fields';
import { JobStatus } from '../ui/job-status';
import { useMeasures } from '../ui/measure-picker';
import { uiText } from '../ui/text';
import { Breakdowns } from './breakdowns';
import { Compare } from './compare';
import { Controls } from './controls';
import { ErrorMap } from './error-map';
import { Fit } from './fit';
import { Forecast } from './forecast';
import { InputImportance } from './importance';
import { Leaderboard } from './leaderboard';
import { PREDICT_METHOD } from './method-text';
import { subjectParam, tabParam, TABS } from './params';
import './predict.css';
import { HeldOutFrame } from './held-out-frame';
import { SurveyScores } from './streets/survey-scores';
import { streetsText } from './streets/text';
import { TAB_NAMES, predictText as text } from './text';
import { useEvaluation, type Evaluation, type Standings } from './use-evaluation';
import { WorstPlaces } from './worst-places';
import { scorer } from './workers';

function Details({ results, outside }: { results: Standings; outside: Evaluation['outside'] }): ReactNode {
  const t = useText();
  const [tab, setTab] = useParam(tabParam);
  const pictures = useJob(scorer, 'pictures', results.chosen, { cache: false }).data;
  const options = TABS.map((value) => ({ value, label: t(TAB_NAMES[value]) }));
  return (
    <>
      {pictures && <ErrorMap spots={pictures.spots} chosen={results.chosen} />}
      <Segmented tabs label={t(text.details)} value={tab} onChange={setTab} options={options} />
      {tab === 'fit' && <Fit results={results} scatter={pictures?.scatter} />}
      {tab === 'errors' && pictures && <WorstPlaces spots={pictures.spots} chosen={results.chosen} />}
      {tab === 'errors' && <Breakdowns chosen={results.chosen} />}
      {tab === 'inputs' && <InputImportance results={results} />}
      {tab === 'forecast' && <Forecast quantity={results.chosen} />}
      {tab === 'compare' && <Compare outside={outside} />}
    </>
  );
}

function Evaluated(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const paragraphOf = (sentences: Note[]): string =>
    joinSentences(
      sentences.map((sentence) => t(sentence)),
      language,
    );
  const { split, status, own, others, outside, results, whole, scores } = useEvaluation();
  return (
    <>
      <HeldOutFrame split={split} waiting={!results} />
      <Headline title={t(results?.answer.verdict ?? text.question)}>
        {results ? paragraphOf(results.answer.reasons) : t(text.waiting)}
      </Headline>
      <Controls protocol={split?.protocol} results={results} whole={whole} />
      <JobStatus job={status} label={t(text.training)} />
      {!results && scores && scores.length > 0 && <Leaderboard scores={scores} />}
      {results && results.scores.length > 0 && (
        <>
          <div className="stack">
            {results.lostFile && (
              <Callout tone="warn">{t(text.lostFile, { file: results.lostFile })}</Callout>
            )}
            <Leaderboard scores={results.scores} chosen={results.chosen.entry.id} />
            <p className="soft">{paragraphOf([...results.notes, ...splitNotes(results.board.split)])}</p>
            <JobStatus job={own} label={t(text.trainingOwn)} />
          </div>
          <Details results={results} outside={outside} />
          {others && <JobStatus job={others} label={t(text.trainingOthers)} />}
        </>
      )}
      <Disclosure title={t(uiText.method)}>
        {Object.values(PREDICT_METHOD).map((paragraph) => (
          <p key={paragraph.code} className="soft">
            {t(paragraph)}
          </p>
        ))}
      </Disclosure>
    </>
  );
}

export default function PredictView(): ReactNode {
  const t = useText();
  const measured = useMeasures().length > 0;
  const [[subject, choose], { live, surveys }] = [useParam(subjectParam), useStudy()];
  if (surveys.length) {
    const options = (['readings', 'streets'] as const).map((value) => ({
      value,
      label: t(streetsText[value]),
    }));
    return (
      <>
        {measured && (
          <Segmented tabs label={t(streetsText.what)} value={subject} onChange={choose} options={options} />
        )}
        {measured && subject === 'readings' ? <Evaluated /> : <SurveyScores />}
      </>
    );
  }
  if (live?.source !== 'model') return measured ? <Evaluated /> : <NoReadings />;
  return <Headline title={t(text.modelled)}>{t(text.modelledWhy)}</Headline>;
}
