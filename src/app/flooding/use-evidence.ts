import { create } from 'zustand';
import { NO_FLOOD, type FloodEvidence, type Post, type Scene } from '../../core/flood';
import { useJob, type Job } from '../jobs/use-job';
import { useClock } from '../state/clock';
import { useParam } from '../state/params';
import { useStudy } from '../state/study';
import { editStudy } from '../studies/edit';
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
  editScene: (name: string, change: Partial<Scene>) => void;
  editPost: (id: string, change: Partial<Post>) => void;
}

/** The study's scenes and posts. In the demo there are none until its flood is switched on. */
export function useEvidence(): Evidence {
  const study = useStudy();
  const [clock] = useClock();
  const [on] = useParam(floodOnParam);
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
        scenes: held.scenes.map((scene) => (scene.name === name ? { ...scene, ...change } : scene)),
      })),
    editPost: (id, change) =>
      edit((held) => ({
        ...held,
        posts: held.posts.map((post) => (post.id === id ? { ...post, ...change } : post)),
      })),
  };
}
