import type { LucideIcon } from 'lucide-react';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import './controls.css';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  /** A view has at most one `primary` button in sight. */
  look?: 'primary' | 'plain' | 'quiet';
}

export function Button({ icon: Icon, look = 'plain', children, ...props }: ButtonProps): ReactNode {
  return (
    <button type="button" className="button" data-look={look} {...props}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...props
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return <Button look="quiet" data-icon-only aria-label={label} title={label} {...props} />;
}

interface FileButtonProps extends ButtonProps {
  onFiles: (files: File[]) => void;
  accept?: string;
  multiple?: boolean;
  folder?: boolean;
  /** Opens a phone's camera. */
  camera?: boolean;
}

export function FileButton({
  onFiles,
  accept,
  multiple = true,
  folder,
  camera,
  ...props
}: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...props} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        capture={camera ? 'environment' : undefined}
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Choosing the same file again must count as a change.
          target.value = '';
          if (files.length) onFiles(files);
        }}
      />
    </>
  );
}
