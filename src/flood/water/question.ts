import type { Note } from '../../core/messages';
import { Problem } from '../../core/problem';

/** What only the user can say of a scene: which bands are the four, or whether its values carry an offset. */
export interface SceneQuestion {
  scene: string;
  about: 'bands' | 'offset';
  note: Note;
}

/** No water is given for a scene until this is answered, since a wrong guess can lose half of it. */
export class Unanswered extends Problem {
  constructor(readonly question: SceneQuestion) {
    super(question.note);
  }
}
