import { range } from 'd3';
import type { ReactNode } from 'react';
import { ACTIVITIES } from '../../../core/lifelog';
import { conclusionsOf, firingOf, type ActivityModel, type LabelledStay } from '../../../lifelog';
import { useText, type Translate } from '../../state/preferences';
import { DataTable, type TableColumn } from '../../ui/data-table';
import { useFormat } from '../../ui/format';
import { doingText } from '../text';
import { termText, activitiesText as text } from './text';

const LEAST_SHOWN_OUTPUT = 0.25;

export function ruleInWords({ rules, terms }: ActivityModel, rule: number, t: Translate): string {
  return rules[rule].terms.map((term) => t(termText[terms[term].name])).join(t(text.and));
}

export function RuleTable({ model, chosen }: { model: ActivityModel; chosen?: LabelledStay }): ReactNode {
  const t = useText();
  const format = useFormat();
  const firing = chosen && firingOf(model, chosen.situation);
  const conclusion = (rule: number): ReactNode =>
    conclusionsOf(model, rule)
      .map((output, i) => ({ output, activity: ACTIVITIES[i] }))
      .sort((a, b) => b.output - a.output)
      .filter(({ output }, rank) => !rank || output >= LEAST_SHOWN_OUTPUT)
      .map(({ output, activity }, rank) => (
        <div key={activity} className={rank ? 'conclusion soft' : 'conclusion'}>
          {t(doingText[activity])} {format.number(Math.min(1, output), 2)}
        </div>
      ));
  const columns: TableColumn<number>[] = [
    { header: t(text.when), cell: (rule) => ruleInWords(model, rule, t), words: true },
    { header: t(text.concludes), cell: conclusion, words: true },
    ...(firing ? [{ header: t(text.firing), cell: (rule: number) => format.percent(firing[rule]) }] : []),
  ];
  return (
    <>
      {chosen && <p className="soft">{t(text.firingIs, { time: format.dateTime(chosen.start) })}</p>}
      <DataTable
        label={t(text.rules)}
        columns={columns}
        rows={range(model.rules.length)}
        isSelected={(rule) => rule === chosen?.rule}
      />
    </>
  );
}
