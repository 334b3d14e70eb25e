import { FileUp, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  DEFAULT_SETTINGS,
  INPUT_GROUPS,
  INPUT_NAMES,
  MODEL_KINDS,
  MODEL_NAMES,
  type ModelSettings,
} from '../../air';
import { KNOBS, knobsOf, runOf, takesInputs } from '../../evaluation';
import { setParam, useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Button, FileButton, IconButton } from '../ui/button';
import { Notes } from '../ui/callout';
import { Section } from '../ui/content';
import { Select, Slider, Switch } from '../ui/fields';
import { JobStatus } from '../ui/job-status';
import { fullName } from './names';
import { entryParam, MOST_RUNS, runsParam } from './params';
import { KNOB_NAMES, predictText as text } from './text';
import { useOutsideFiles, type Evaluation } from './use-evaluation';

const ADJUSTABLE = MODEL_KINDS.filter((kind) => knobsOf({ ...DEFAULT_SETTINGS, kind }).length);

function Removable({ name, onRemove }: { name: string; onRemove: () => void }): ReactNode {
  const t = useText();
  return (
    <div className="predict-added">
      <span>{name}</span>
      <IconButton icon={X} label={t(text.remove, { name })} onClick={onRemove} />
    </div>
  );
}

function OwnRuns(): ReactNode {
  const t = useText();
  const [runs, setRuns] = useParam(runsParam);
  const [settings, setSettings] = useState(runs.at(-1)?.settings ?? DEFAULT_SETTINGS);
  const change = (changes: Partial<ModelSettings>): void => setSettings({ ...settings, ...changes });
  const run = runOf(settings);
  const known = run.id === settings.kind || runs.some(({ id }) => id === run.id);
  const full = runs.length >= MOST_RUNS;
  const add = (): void => {
    setRuns([...runs, run]);
    setParam(entryParam, run.id);
  };
  return (
    <Section title={t(text.ownRun)}>
      <Select
        label={t(text.model)}
        value={settings.kind}
        onChange={(kind) => change({ kind })}
        options={ADJUSTABLE.map((value) => ({ value, label: t(MODEL_NAMES[value]) }))}
      />
      <div className="predict-settings">
        {takesInputs(settings) &&
          INPUT_GROUPS.map((input) => (
            <Switch
              key={input}
              label={t(INPUT_NAMES[input])}
              value={settings.inputs.includes(input)}
              onChange={(on) =>
                change({
                  inputs: INPUT_GROUPS.filter((other) =>
                    other === input ? on : settings.inputs.includes(other),
                  ),
                })
              }
            />
          ))}
        {knobsOf(settings).map((knob) => (
          <Slider
            key={knob}
            label={t(KNOB_NAMES[knob])}
            min={KNOBS[knob].least}
            max={KNOBS[knob].most}
            step={KNOBS[knob].step}
            value={settings[knob]}
            shown={String(settings[knob])}
            onChange={(value) => change({ [knob]: value })}
          />
        ))}
      </div>
      <div className="row">
        <Button look="primary" icon={Plus} disabled={known || full} onClick={add}>
          {t(text.addRun)}
        </Button>
        {(known || full) && <span className="soft">{t(full ? text.tooManyRuns : text.changeSomething)}</span>}
      </div>
      {runs.map(({ id }) => (
        <Removable
          key={id}
          name={fullName(id, t)}
          onRemove={() => setRuns(runs.filter((other) => other.id !== id))}
        />
      ))}
      {runs.length > 0 && <p className="soft">{t(text.tuningFlatters)}</p>}
    </Section>
  );
}

function OutsideFile({ job }: { job: Evaluation['outside'] }): ReactNode {
  const t = useText();
  const { id } = useStudy();
  const file = useOutsideFiles((files) => files[id]);
  const choose = ([chosen]: File[]): void => {
    useOutsideFiles.setState({ [id]: chosen });
    setParam(entryParam, chosen && `file:${chosen.name}`);
  };
  return (
    <Section title={t(text.outside)}>
      <p className="soft">{t(text.outsideHow)}</p>
      <div className="row">
        <FileButton icon={FileUp} multiple={false} onFiles={choose}>
          {t(text.chooseFile)}
        </FileButton>
      </div>
      {file && <Removable name={file.name} onRemove={() => choose([])} />}
      <JobStatus job={job} label={t(text.scoring)} />
      <Notes notes={job.data?.notes ?? []} />
    </Section>
  );
}

export function Compare({ outside }: { outside: Evaluation['outside'] }): ReactNode {
  return (
    <div className="stack predict-compare">
      <OwnRuns />
      <OutsideFile job={outside} />
    </div>
  );
}
