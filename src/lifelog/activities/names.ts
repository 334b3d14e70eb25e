import { ACTIVITIES, type Activity } from '../../core/lifelog';

const SPELLINGS: Record<Activity, RegExp> = {
  work: /^(at )?(work(ing)?|school|education)$|^(仕事|勤務|学校)$/,
  leisure: /^(leisure|chores?)( (and |& )?chores)?$|^(余暇|用事)/,
  eating: /^(eat(ing)?|meal)$|^食事$/,
  home: /^(at )?home$|^(自宅|在宅)$/,
};

/** An activity as a table may spell it, such as "At home" or "leisure_chores". */
export function activityNamed(written: string): Activity | undefined {
  const plain = written
    .toLowerCase()
    .replaceAll(/[\s_/-]+/g, ' ')
    .trim();
  return ACTIVITIES.find((activity) => SPELLINGS[activity].test(plain));
}
