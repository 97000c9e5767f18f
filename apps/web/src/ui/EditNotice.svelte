<!-- @component All that an `Edit` has to tell or ask: restored work, and clashes with somebody else's. -->
<script lang="ts" generics="Value extends object">
  import { isSame, type Clash } from '@roundkeeper/rules';
  import DraftNotice from './DraftNotice.svelte';
  import type { Edit } from './edit.svelte.ts';

  interface Props {
    edit: Edit<Value>;
    /** What the form calls the fields whose keys do not say it. */
    names?: Partial<Record<string, string>>;
  }

  let { edit, names = {} }: Props = $props();
  const id = $props.id();

  function nameOf(key: string): string {
    const given = Object.hasOwn(names, key) ? names[key] : undefined;
    if (given !== undefined || !/^[a-z][a-zA-Z]*$/.test(key)) return given ?? key;
    const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return words.charAt(0).toUpperCase() + words.slice(1);
  }

  function shown(value: unknown): string {
    if (value === undefined || value === null) return 'removed';
    if (typeof value === 'boolean') return value ? 'on' : 'off';
    if (typeof value !== 'object') return String(value) || 'empty';

    const parts = Object.entries(value).filter(([, part]) => part !== '');
    return parts.map(([key, part]) => `${nameOf(key)}: ${shown(part)}`).join(', ');
  }

  const isYielded = (clash: Clash) => edit.yielded.some((one) => isSame(one, clash));

  function choose(clash: Clash, theirs: boolean) {
    const others = edit.yielded.filter((one) => !isSame(one, clash));
    edit.yielded = theirs ? [...others, clash] : others;
  }
</script>

<DraftNotice draft={edit} />

{#if edit.canRecall}
  <div class="notice info row nowrap" role="status">
    <p class="grow">What you last asked for here is kept.</p>
    <button type="button" class="btn small" onclick={() => edit.recall()}>Bring it back</button>
  </div>
{/if}

{#key edit.clashes}
  {#if edit.clashes.length > 0}
    <div class="notice warn stack" role="alert" {@attach (node) => node.scrollIntoView()}>
      <p><strong>Somebody else has changed this too.</strong> Choose what stays, and save again.</p>
      {#each edit.clashes as clash, index (clash)}
        <fieldset class="stack">
          <legend>{clash.path.map(nameOf).filter(Boolean).join(' › ')}</legend>
          {#each [false, true] as theirs (theirs)}
            <label class="row nowrap">
              <input
                type="radio"
                name="{id}-{index}"
                checked={isYielded(clash) === theirs}
                onchange={() => choose(clash, theirs)}
              />
              <span class="grow">
                {theirs ? 'Theirs' : 'Yours'}:
                <bdi>{shown(theirs ? clash.theirs : clash.mine)}</bdi>
              </span>
            </label>
          {/each}
        </fieldset>
      {/each}
    </div>
  {/if}
{/key}

<style>
  fieldset {
    --gap: var(--space-2);
  }

  bdi {
    font-weight: 600;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
