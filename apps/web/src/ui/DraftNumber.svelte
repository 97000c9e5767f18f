<!-- @component
A whole number to type over, where "+5" and "-5" adjust it. Anything else makes the field invalid,
with the reason, so that it stops its form. It is committed on Enter or on leaving the field.
-->
<script lang="ts">
  import { selectOnEntry } from './select-on-entry.ts';
  import { toast } from './toast.svelte.ts';
  import { rangeProblem, readNumber } from './typed-number.ts';
  import { refuses } from './validity.ts';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    disabled?: boolean;
    /** Commits each keystroke, as suits a value in a form, so that a cost follows the typing. */
    eager?: boolean;
    oncommit: (value: number) => unknown;
    /** Takes an adjustment in place of `oncommit`, however far it would go, and where it would end. */
    onadjust?: (change: number, result: number) => unknown;
    /** Bind this to show the problem beside the field. It is then not said in passing. */
    problem?: string;
  }

  let {
    label,
    value,
    min = 0,
    max = Infinity,
    disabled,
    eager = false,
    oncommit,
    onadjust,
    problem = $bindable(),
  }: Props = $props();

  let typed = $state<string>();
  /** The value before the typing, which an eager field has changed by now. */
  let before = $state(0);
  /** What has been committed, until the table answers. */
  let awaited = $state.raw<{ value: number }>();
  /** On a slow line, the next number is typed over one that is still awaited. */
  const shown = $derived(awaited?.value ?? value);

  const read = $derived(
    typed === undefined ? undefined : readNumber(typed, eager ? before : shown, min),
  );
  const change = $derived(onadjust && read?.change);
  const fits = $derived(read !== undefined && read.value >= min && read.value <= max);
  const fault = $derived(
    typed === undefined || fits || change !== undefined ? '' : rangeProblem(label, min, max),
  );

  /** A field that is still being typed in is not yet wrong for being empty, or only a sign. */
  let isLeft = $state(false);
  $effect(() => {
    if (problem !== undefined) problem = isLeft || /\d/.test(typed ?? '') ? fault : '';
  });

  export function reset(): void {
    typed = undefined;
  }

  function write(text: string) {
    if (typed === undefined) before = value;
    typed = text;
    isLeft = false;
    if (eager) oncommit(fits && read ? read.value : before);
  }

  async function commit(field: HTMLInputElement) {
    if (typed === undefined) return;
    isLeft = true;

    if (fault) {
      if (problem === undefined) toast(fault, 'bad');
      // Outside a form nothing waits on it, and it would stand there as a false figure.
      if (problem === undefined && !field.form) reset();
      return;
    }
    const [from, wanted, by] = [shown, read?.value ?? shown, change];
    // Shown as its result from here on, so that leaving the field after Enter adjusts nothing more.
    reset();
    if (!by && wanted === from) return;

    const result = { value: Math.min(max, Math.max(min, wanted)) };
    awaited = result;
    await (by ? onadjust?.(by, result.value) : oncommit(wanted));
    if (awaited === result) awaited = undefined;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key === 'Enter' && !event.isComposing) {
      event.preventDefault();
      void commit(event.currentTarget);
    } else if (event.key === 'Escape' && typed !== undefined) {
      event.preventDefault();
      if (eager) oncommit(before);
      reset();
    }
  }
</script>

<span>
  <input
    aria-label={label}
    aria-invalid={fault !== '' && (isLeft || Boolean(problem))}
    autocomplete="off"
    inputmode={min < 0 ? 'text' : 'numeric'}
    {disabled}
    bind:value={() => typed ?? String(shown), write}
    {onkeydown}
    onblur={(event) => commit(event.currentTarget)}
    {@attach selectOnEntry}
    {@attach refuses(fault)}
  />
</span>

<style>
  span {
    display: inline-block;
    width: var(--width, 4.25rem);
  }

  input {
    padding-inline: var(--space-1);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
