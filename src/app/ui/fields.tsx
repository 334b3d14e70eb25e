import { useId, type ComponentProps, type ReactNode } from 'react';
import './controls.css';

export interface Option<Value extends string> {
  value: Value;
  label: ReactNode;
  disabled?: boolean;
}

interface FieldProps<Value> {
  label: string;
  /** Leaves the label to screen readers, where the control explains itself. */
  hideLabel?: boolean;
  value: Value;
  onChange: (value: Value) => void;
}

type ChoiceProps<Value extends string> = FieldProps<Value> & { options: readonly Option<Value>[] };

const labelClass = (hidden?: boolean): string => (hidden ? 'unseen' : 'field-label');

/** Two to five short choices, side by side. With `tabs`, they choose which part of a view is shown. */
export function Segmented<Value extends string>(props: ChoiceProps<Value> & { tabs?: boolean }): ReactNode {
  const { label, hideLabel, value, onChange, options, tabs } = props;
  const name = useId();
  return (
    <fieldset className="field">
      <legend className={labelClass(hideLabel || tabs)}>{label}</legend>
      <div className={tabs ? 'tabs' : 'segmented'}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value extends string>({
  label,
  hideLabel,
  value,
  onChange,
  options,
}: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={labelClass(hideLabel)}>
        {label}
      </label>
      <select
        id={id}
        className="input"
        value={value}
        onChange={({ target }) => onChange(target.value as Value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

type TextFieldProps = FieldProps<string> & Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

/** Also for `type="date"`, `"time"`, `"number"` and `"search"`. */
export function TextField({ label, hideLabel, onChange, ...props }: TextFieldProps): ReactNode {
  return (
    <label className="field">
      <span className={labelClass(hideLabel)}>{label}</span>
      <input className="input" onChange={({ target }) => onChange(target.value)} {...props} />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  min: number;
  max: number;
  step?: number;
  /** The value in words, with its unit. */
  shown: string;
}

export function Slider({ label, hideLabel, onChange, shown, ...range }: SliderProps): ReactNode {
  return (
    <label className="field">
      <span className={labelClass(hideLabel)}>
        {label} <b aria-hidden>{shown}</b>
      </span>
      <input
        type="range"
        aria-valuetext={shown}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        {...range}
      />
    </label>
  );
}

export function Switch({ label, hint, value, onChange }: FieldProps<boolean> & { hint?: string }): ReactNode {
  return (
    <label className="switch">
      <span>
        {label}
        {hint && <small className="soft">{hint}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={value}
        checked={value}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}
