import { useId, type ReactNode } from 'react';
import { note, type Note } from '../../../core/messages';
import { someNames } from '../../../core/names';
import { DATE_ORDERS, formatsText, stillRemembered, type Preview, type Question } from '../../../formats';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Select } from '../../ui/fields';
import { dataText } from '../text';
import { ZONES } from '../zones';
import { forgetAnswers } from './answers';
import { correct, usePending } from './pending';
import { useRoleName } from './roles';
import { importText as text, withoutOption } from './text';

interface Asked extends Question {
  preview: Preview;
}

/** The failures that one choice cures. A zone is chosen from a list, and so has no answers here. */
const CURES: Record<string, Question['answers']> = {
  [formatsText.ambiguousDate.code]: DATE_ORDERS.map((dateOrder) => ({
    label: text[dateOrder],
    corrections: { dateOrder },
  })),
  [formatsText.ambiguousNumber.code]: [
    { label: text.decimalPoint, corrections: { decimal: '.' } },
    { label: text.decimalComma, corrections: { decimal: ',' } },
  ],
  [formatsText.noZone.code]: [],
};

/** All that has to be answered before the files can be imported. */
export function openQuestions(previews: readonly Preview[], problem?: Note): Asked[] {
  const preview = previews.find(({ files }) => files.some((file) => file === problem?.params?.file));
  const answers = problem && CURES[problem.code];
  return [
    ...previews.flatMap((own) => own.questions.map((question) => ({ ...question, preview: own }))),
    ...(preview && answers ? [{ asked: withoutOption(problem), cause: problem, answers, preview }] : []),
  ];
}

const fileNames = (previews: readonly Preview[]): string =>
  someNames(previews.flatMap(({ files }) => files.map((file) => file.replace(/^.*\//, ''))));

export function QuestionCard({ asked, answers, preview }: Asked): ReactNode {
  const [t, id] = [useText(), useId()];
  return (
    <section className="question" aria-labelledby={id}>
      {!CURES[asked.code] && <p className="soft">{fileNames([preview])}</p>}
      <p id={id}>{t(asked)}</p>
      <div className="row">
        {answers.map(({ label, corrections }) => (
          <Button
            key={label.en}
            look={label.en === formatsText.keepAsWritten.en ? 'quiet' : undefined}
            onClick={() => correct(preview.key, corrections)}
          >
            {t(label)}
          </Button>
        ))}
        {!answers.length && (
          <Select
            hideLabel
            label={t(text.chooseZone)}
            value=""
            options={[
              { value: '', label: t(text.chooseZone) },
              ...ZONES.map((value) => ({ value, label: value })),
            ]}
            onChange={(zone) => correct(preview.key, { zone })}
          />
        )}
      </div>
    </section>
  );
}

/** Says what was taken over from earlier files, since the inlet or the unit may have been changed since. */
export function EarlierAnswers({ previews }: { previews: readonly Preview[] }): ReactNode {
  const [t, roleName] = [useText(), useRoleName()];
  const byPreview = usePending((pending) => pending.byPreview);
  const answered = previews.filter(({ remembered }) => remembered);
  const said = answered
    .map((own) => stillRemembered(own, byPreview[own.key]))
    .flatMap(({ columns = {}, gasUnit, zone, kind, decimal, hourEnding, fallback }) => [
      ...Object.entries(columns).map(
        ([heading, { role = 'other', unit }]) => `${heading} → ${roleName(role)}${unit ? ` (${unit})` : ''}`,
      ),
      gasUnit,
      zone ?? fallback?.zone,
      fallback?.dateOrder && t(text[fallback.dateOrder]),
      kind && t(dataText[kind]),
      decimal && t(decimal === '.' ? text.decimalPoint : text.decimalComma),
      hourEnding !== undefined && t(hourEnding ? text.end : text.start),
    ]);
  if (!said.some(Boolean)) return null;
  return (
    <Callout actions={<Button onClick={() => forgetAnswers(answered)}>{t(text.forget)}</Button>}>
      {t(
        note(text.answeredBefore, {
          names: fileNames(answered),
          answers: [...new Set(said.filter(Boolean))].join(' · '),
        }),
      )}
    </Callout>
  );
}
