import { create } from 'zustand';
import { NO_FLOOD, restoreFlood, type FloodEvidence, type Scene } from '../../core/flood';
import type { Note } from '../../core/messages';
import { useJob, type Job } from '../jobs/use-job';
import { useClock } from '../state/clock';
import { useParam } from '../state/params';
import { useStudy } from '../state/study';
import { editStudy } from '../studies/edit';
import { offerUndo } from '../studies/offer';
import { toastFailure } from '../ui/toast';
import { floodAtParam, floodOnParam } from './params';
import { sceneWorker } from './worker';

/** Marks and strokes made in the demo last until the page is closed. */
const useEditedDemo = create<{ edited?: FloodEvidence }>(() => ({}));

export interface Evidence extends FloodEvidence {
  simulated: boolean;
  /** What the times of scenes and posts count from. The demo's flood happens whenever it is switched on. */
  epoch: number;
  simulation: Job;
  edit: (change: (evidence: FloodEvidence) => FloodEvidence) => void;
  editScene: (name: string, change: (scene: Scene) => Partial<Scene>) => void;
  /** Takes scenes and posts out of the study, says so and offers to put them back. */
  remove: (removed: FloodEvidence, said: Note) => void;
}

/** The study's scenes and posts. In the demo there are none until its flood is switched on, or is `shown`. */
export function useEvidence(shown: boolean): Evidence {
  const study = useStudy();
  const [clock] = useClock();
  const on = useParam(floodOnParam)[0] || shown;
  const [switchedOnAt] = useParam(floodAtParam);
  const { edited } = useEditedDemo();
  const simulated = study.origin === 'simulated';
  const simulation = useJob(sceneWorker, 'simulate', simulated && on && !edited ? {} : undefined);
  const evidence = simulated ? ((on ? (edited ?? simulation.data) : undefined) ?? NO_FLOOD) : study.flood;
  const edit: Evidence['edit'] = (change) => {
    if (simulated) useEditedDemo.setState({ edited: change(evidence) });
    else editStudy((latest) => ({ ...latest, flood: change(latest.flood) })).catch(toastFailure);
  };
  return {
    ...evidence,
    simulated,
    epoch: simulated ? (switchedOnAt ?? clock) : 0,
    simulation,
    edit,
    editScene: (name, change) =>
      edit((held) => ({
        ...held,
        scenes: held.scenes.map((scene) => (scene.name === name ? { ...scene, ...change(scene) } : scene)),
      })),
    remove(removed, said) {
      const [scenes, posts] = [removed.scenes, removed.posts].map(
        (list) => new Set(list.map(({ id }) => id)),
      );
      edit((held) => ({
        scenes: held.scenes.filter(({ id }) => !scenes.has(id)),
        posts: held.posts.filter(({ id }) => !posts.has(id)),
      }));
      offerUndo(said, study.id, () => edit((held) => restoreFlood(held, removed)));
    },
  };
}
