import { Check, X } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import type { Post } from '../../../core/flood';
import { widen } from '../../../core/geo';
import { isUnjudged, reasonNote, type RankedPost } from '../../../flood';
import { fitMap } from '../../map/camera';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { Badge } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { postParam } from '../../flooding/params';
import type { Evidence } from '../../flooding/use-evidence';
import { postsText as text } from './text';

const AROUND_METRES = 600;

function Photo({ file }: { file: Blob }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = URL.createObjectURL(file);
      image.src = address;
      return () => URL.revokeObjectURL(address);
    },
    [file],
  );
  return <img ref={show} alt="" decoding="async" />;
}

function Details({ post, epoch }: { post: Post; epoch: number }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { description, tags, time, author, licence, label } = post;
  const taken = time === undefined ? '' : `${format.date(epoch + time)} ${format.time(epoch + time)}`;
  const labelled = label === undefined ? '' : t(label ? text.labelledFlood : text.labelledDry);
  return (
    <div className="post-details">
      {description && <p>{description}</p>}
      <p className="soft">{tags.map((tag) => `#${tag}`).join(' ')}</p>
      <p className="soft">{[taken, author, licence, labelled].filter(Boolean).join(' · ')}</p>
    </div>
  );
}

interface PostCardProps {
  result: RankedPost;
  rank: number;
  evidence: Evidence;
  onMark: (posts: Post[], mark: boolean | undefined) => void;
}

export function PostCard({ result, rank, evidence, onMark }: PostCardProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const [selected, select] = useParam(postParam);
  const post = evidence.posts[result.post];
  const { id, photo, mark, lat, lon } = post;
  const title = post.title || t(text.untitled, { id });
  const open = selected === id;
  const toggle = (): void => {
    select(open ? undefined : id);
    if (!open && lat !== undefined && lon !== undefined) fitMap(widen([lon, lat, lon, lat], AROUND_METRES));
  };
  const markButton = (flood: boolean): ReactNode => (
    <Button
      icon={flood ? Check : X}
      aria-label={t(flood ? text.isRight : text.isWrong, { title })}
      aria-pressed={mark === flood}
      onClick={() => onMark([post], mark === flood ? undefined : flood)}
    >
      {t(flood ? text.right : text.wrong)}
    </Button>
  );
  return (
    <li className="post" data-open={open || undefined}>
      {photo && <Photo file={photo} />}
      <div className="post-words">
        <button type="button" className="post-title" aria-expanded={open} onClick={toggle}>
          <span className="soft">{rank}</span> {title}
        </button>
        {!open && post.description && <p className="post-opening soft">{post.description}</p>}
        <ul className="post-reasons">
          {result.reasons.map((reason) => (
            <li key={reason.kind} data-sign={reason.weight > 0 ? '+' : reason.weight < 0 ? '−' : '·'}>
              {t(reasonNote(reason))}
            </li>
          ))}
        </ul>
        <div className="row">
          <Badge>{isUnjudged(result) ? t(text.unjudged) : format.percent(result.score)}</Badge>
          {markButton(true)}
          {markButton(false)}
        </div>
      </div>
      {open && <Details post={post} epoch={evidence.epoch} />}
    </li>
  );
}
