<!-- @component What waits for a player: a check that is called for, and levels to spend. -->
<script lang="ts">
  import { counted } from '@roundkeeper/rules';
  import { listed, underWay } from '@roundkeeper/rules/encounter';
  import { leftToSpend, STAT_NAMES, type SeenFighter } from '@roundkeeper/rules/games/overlord';
  import CalledCheck from '../../../campaign/CalledCheck.svelte';
  import ToSpend from '../../../campaign/ToSpend.svelte';
  import { callToAct } from '../../../table/call-to-act.svelte.ts';
  import { mineUp, useOverlord } from '../table.ts';
  import Answer from './Answer.svelte';

  const table = useOverlord();
  const { challenge: call, characters } = $derived(table.view);
  const calledEarlier = table.view.challenge?.task;

  const isOwn = ({ owner }: SeenFighter) => owner === table.viewer.seat;
  const own = $derived(Object.values(characters).filter(isOwn));
  /** A GM rolls for those who have no player here. */
  const rollers = $derived(
    mineUp(table).filter((each) => !each.foe && (isOwn(each) || !table.isOnline(each.owner))),
  );
  const waiting = $derived(rollers.filter(({ id }) => call && !call.answered.includes(id)));
  const rolled = $derived(call?.answered.flatMap((id) => characters[id]?.name ?? []) ?? []);

  callToAct(() => (waiting.some(isOwn) ? 'Roll the check' : undefined));

  function spendable(fighter: SeenFighter): string | undefined {
    const { levels, points } = leftToSpend(fighter);
    const parts = [
      levels > 0 ? counted(levels, 'level') : [],
      points > 0 ? counted(points, 'stat point') : [],
    ].flat();
    return parts.length > 0 ? listed(parts) : undefined;
  }
</script>

{#if call}
  <CalledCheck
    terms="{call.grade} {call.stat ? `${STAT_NAMES[call.stat]} check` : 'check'}"
    task={call.task}
    isNew={call.task !== calledEarlier}
    note={rolled.length > 0 ? `Rolled: ${listed(rolled)}` : undefined}
  >
    {#each waiting as fighter (fighter.id)}
      <Answer {call} {fighter} named={rollers.length > 1 || !isOwn(fighter)} />
    {/each}
  </CalledCheck>
{/if}

{#each underWay(table.view) ? [] : own as fighter (fighter.id)}
  {const what = $derived(spendable(fighter))}
  {#if what}<ToSpend id={fighter.id} name={fighter.name} {what} />{/if}
{/each}
