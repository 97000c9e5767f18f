<!-- @component Everything that is not a turn in a fight: checks, rests, scenes and Sasuga points. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import HeartPulse from '@lucide/svelte/icons/heart-pulse';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Star from '@lucide/svelte/icons/star';
  import Tent from '@lucide/svelte/icons/tent';
  import { underWay } from '@roundkeeper/rules/encounter';
  import { notation, rowFor, ROWS } from '@roundkeeper/rules/games/overlord';
  import Hint from '../../../ui/Hint.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import { phone } from '../../../ui/phone.ts';
  import Dialogs from '../Dialogs.svelte';
  import { dialogs, type Opened } from '../dialogs.svelte.ts';
  import { mineUp, useOverlord } from '../table.ts';

  const table = useOverlord();
  const isCalm = $derived(!underWay(table.view));
  const canAct = $derived(isCalm && mineUp(table).length > 0);
  const { rules, fight, challenge, loot } = $derived(table.view);
  const row = $derived(ROWS[rowFor(fight?.scale ?? 0)]);

  const opener = (name: Opened['name']) => () => dialogs.open({ name });

  const offered = $derived(
    [
      { label: 'Roll a check', icon: Dices, shown: true, onselect: opener('check') },
      {
        label: 'Special action',
        icon: Sparkles,
        shown: canAct,
        rare: true,
        onselect: opener('special'),
      },
      { label: 'Heal', icon: HeartPulse, shown: canAct, rare: true, onselect: opener('heal') },
      { label: 'Rest', icon: Tent, shown: isCalm, onselect: opener('rest') },
      {
        label: 'Sasuga points',
        icon: Star,
        shown: rules.sasuga,
        rare: phone.current,
        onselect: opener('sasuga'),
      },
    ].filter(({ shown }) => shown),
  );

  /** Whoever has the rulings as well gets one row of buttons, and a menu for the rest. */
  const hasRulings = $derived(isCalm && table.mayRule);
  const buttons = $derived(offered.filter(({ rare }) => !(hasRulings && rare)));
  const more = $derived(offered.filter(({ rare }) => hasRulings && rare));
</script>

{#if !table.readOnly}
  {#if isCalm || challenge}
    <Lazy quiet load={() => import('../campaign/Notices.svelte')}>
      {#snippet children(Notices)}<Notices />{/snippet}
    </Lazy>
  {/if}
  <div class="row" role="group" aria-label="Checks and rests">
    {#each buttons as { label, icon: Icon, onselect } (label)}
      <button type="button" class="btn small" onclick={onselect}><Icon /> {label}</button>
    {/each}
    {#if loot || hasRulings}
      <Lazy quiet load={() => import('../campaign/Rewards.svelte')}>
        {#snippet children(Rewards)}<Rewards {more} />{/snippet}
      </Lazy>
    {/if}
    {#if !isCalm && !rules.ownRow}
      <small class="muted">
        Roll under on {notation(row.check)}
        <Hint about="The dice">
          The highest level standing sets the dice for each round. At levels {row.levels}, a check
          is
          {notation(row.check)} under the stat, every {row.margin} under takes 10 off the target's Evasion,
          and a hit deals {notation(row.damage)} + attack ÷ {row.divisor} − defence ÷ {row.divisor}.
        </Hint>
      </small>
    {/if}
  </div>
  <Dialogs />
{/if}

<style>
  small {
    margin-inline-start: auto;
  }
</style>
