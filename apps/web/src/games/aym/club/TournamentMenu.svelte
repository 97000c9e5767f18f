<!-- @component Forfeits, and the way to end a tournament. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import X from '@lucide/svelte/icons/x';
  import { hasMatchesLeft, type Aym, type Bracket } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import Menu from '../../../ui/Menu.svelte';

  let { bracket }: { bracket: Bracket } = $props();

  const table = useTable<Aym>();
  let leaving = $state.raw<{ id: string; name: string }>();
  let isCallingOff = $state(false);

  const close = () => table.send({ type: 'tournament.close' });
  const forfeits = $derived(
    bracket.entrants
      .filter(({ id }) => hasMatchesLeft(bracket, id))
      .filter(({ id }) => table.mayRule || table.view.characters[id]?.owner === table.viewer.seat)
      .map((entrant) => ({
        label: `${entrant.name} forfeits`,
        icon: Flag,
        onselect: () => (leaving = entrant),
      })),
  );
  const ending = $derived(
    bracket.champion
      ? { label: 'Put the bracket away', icon: X, onselect: close }
      : {
          label: 'Call off the tournament',
          icon: X,
          danger: true,
          onselect: () => (isCallingOff = true),
        },
  );
</script>

{#if table.mayRule || forfeits.length > 0}
  <Menu label="More for the tournament" items={[...forfeits, table.mayRule && ending]} />
{/if}

{#if leaving}
  {const { id, name } = $derived(leaving)}
  <Confirm
    title="Does {name} forfeit?"
    action="Forfeit"
    onconfirm={() => table.send({ type: 'tournament.forfeit', character: id })}
    onclose={() => (leaving = undefined)}
  >
    They lose every match that they have left in this tournament.
  </Confirm>
{:else if isCallingOff}
  <Confirm
    title="Call off the tournament?"
    action="Call it off"
    onconfirm={close}
    onclose={() => (isCallingOff = false)}
  >
    It ends without a champion. The matches that were fought stay in the standings.
  </Confirm>
{/if}
