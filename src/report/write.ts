import { version } from '../../package.json';
import { noProgress, stage, type Progress } from '../core/progress';
import { dayNumber, wallClock } from '../core/time';
import { filterWords, periodWords } from '../figures/caption';
import { campaignOf, type Campaign, type Section } from './campaign';
import { html, Markup, type Content } from './markup';
import style from './report.css?raw';
import type { ReportRequest } from './request';
import { calibrationSection } from './sections/calibration';
import { dataSection } from './sections/data';
import { modelSection } from './sections/models';
import { stationSection } from './sections/stations';
import { streetSections } from './sections/streets';
import { timeSection, windSection } from './sections/time';
import { reportText as text } from './text';

/** The file can neither run nor fetch anything, wherever it is opened. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

function opening({ asked, subject, summary, days, write }: Campaign, sections: Section[]): Content {
  const { t, format, column } = subject;
  const about = [
    periodWords([days[0].key, days.at(-1)!.key], subject),
    ...filterWords(asked.filter, subject),
  ];
  const stat = (label: string, value: string, unit = ''): Markup =>
    html`<div>
      <dt>${label}</dt>
      <dd>${value} <small>${unit}</small></dd>
    </div>`;
  return html`<header>
      <p class="kicker">${t(text.kicker, { label: column.label })}</p>
      <h1>${asked.name}</h1>
      <p class="about">${about.join(' · ')}</p>
      ${asked.simulated && html`<p class="warning">${t(text.simulated)}</p>`}
    </header>
    <dl class="stats">
      ${(['mean', 'median', 'high'] as const).map((figure) => stat(t(text[figure]), format.amount(summary[figure]), column.unit))}
      ${stat(t(text.days), format.number(days.length))}
      ${stat(t(text.readings), format.number(summary.count))}
    </dl>
    <section class="findings">
      <h2>${t(text.findings)}</h2>
      ${write.list(sections.flatMap(({ findings = [] }) => findings.filter((said): said is string => !!said)))}
    </section>`;
}

/** The whole file. Results come first, and then what they rest on. */
export function writeReport(asked: ReportRequest, progress: Progress = noProgress): string {
  const campaign = campaignOf(asked, stage(progress, 0, 0.15));
  const { subject, write } = campaign;
  const { t, zone, language, column } = subject;
  const sections = [
    ...streetSections(campaign),
    stationSection(campaign),
    timeSection(campaign),
    windSection(campaign),
    dataSection(campaign),
    calibrationSection(campaign),
    modelSection(campaign, stage(progress, 0.25, 0.98)),
  ].filter((section) => section !== undefined);
  const methods = sections.flatMap((section) => section.methods ?? []).map((said) => write.paragraph(said));
  const all = [...sections, { title: text.methods, body: methods }];
  const title = `${asked.simulated ? `${t(text.simulatedMark)} · ` : ''}${asked.name} · ${t(text.kicker, { label: column.label })}`;
  const written = periodWords(
    [asked.now, asked.now].map((now) => dayNumber(wallClock(zone)(now))),
    subject,
  );
  const page = html`<!doctype html>
    <html lang="${language}" style="${asked.simulated && `--mark: '${t(text.simulatedMark)}'`}">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${new Markup(`<style>${style}</style>`)}
      </head>
      <body>
        ${asked.simulated && html`<p class="stamp">${t(text.simulatedMark)}</p>`}
        <main>
          ${opening(campaign, sections)}
          <nav>
            <ol>
              ${all.map((section, index) => html`<li><a href="#part-${String(index + 1)}">${t(section.title)}</a></li>`)}
            </ol>
          </nav>
          ${all.map(
            ({ title: heading, body }, index) =>
              html`<section id="part-${String(index + 1)}">
                <h2><span>${String(index + 1)}</span> ${t(heading)}</h2>
                ${body}
              </section>`,
          )}
          <footer>${t(text.written, { version, written, zone })}</footer>
        </main>
      </body>
    </html>`;
  progress(1);
  return `${page.source}\n`;
}
