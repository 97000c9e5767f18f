<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import MicOff from '@lucide/svelte/icons/mic-off';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import UserX from '@lucide/svelte/icons/user-x';
  import type { SeatView } from '@roundkeeper/rules/table';
  import TakeOut from '../feed/TakeOut.svelte';
  import { useTable } from '../table/context.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItems } from '../ui/menu.ts';
  import Portrait from '../ui/Portrait.svelte';
  import GmMark from './GmMark.svelte';
  import MoveSeat from './MoveSeat.svelte';
  import { roleOf } from './roles.ts';

  let { seat }: { seat: SeatView } = $props();

  const table = useTable();
  const { id, name, gm, host, muted } = $derived(seat);
  const mine = $derived(id === table.me?.id);
  const online = $derived(table.isOnline(id));
  const guest = $derived(table.holdsKeys && !host && !mine);
  let asking = $state<'move' | 'remove' | 'promote' | 'keys' | 'takeOut'>();

  const onclose = () => (asking = undefined);
  const promote = () => table.send({ type: 'seat.promote', seat: id, gm: !gm });

  const items: MenuItems = $derived([
    (mine || guest) && {
      label: 'Move to another device',
      icon: Smartphone,
      onselect: () => (asking = 'move'),
    },
    table.holdsKeys &&
      !gm && { label: 'Make a GM', icon: Crown, onselect: () => (asking = 'promote') },
    table.holdsKeys && gm && !host && { label: 'Make a player', icon: Crown, onselect: promote },
    guest &&
      table.me?.host &&
      gm === table.settings.hasGm && {
        label: 'Hand over the keys',
        icon: KeyRound,
        onselect: () => (asking = 'keys'),
      },
    guest && {
      label: muted ? 'Unmute' : 'Mute',
      icon: MicOff,
      onselect: () => table.send({ type: 'seat.mute', seat: id, muted: !muted }),
    },
    table.holdsKeys && {
      label: 'Take the name out',
      icon: Trash2,
      danger: true,
      onselect: () => (asking = 'takeOut'),
    },
    guest && { label: 'Remove', icon: UserX, danger: true, onselect: () => (asking = 'remove') },
  ]);
</script>

<li class="row nowrap">
  <span class={['face', { online }]}><Portrait {name} size={40} round faded={!online} /></span>
  <div class="grow">
    <p class="label truncate">
      {#if gm}<GmMark of={name} />{/if} <bdi>{name}</bdi>{mine ? ' (you)' : ''}
    </p>
    <small class="muted">
      {roleOf(seat)}{host ? ' · holds the keys' : ''} · {online ? 'online' : 'away'}
    </small>
  </div>
  {#if muted}<span class="chip warn">Muted</span>{/if}
  {#if items.some(Boolean)}<Menu label="Manage {name}" {items} />{/if}

  {#if asking === 'move'}
    <MoveSeat {seat} {onclose} />
  {:else if asking === 'takeOut'}
    <TakeOut entry={{ kind: 'name', text: name }} {onclose} />
  {:else if asking === 'remove'}
    <Confirm
      title="Remove {name}?"
      action="Remove"
      onconfirm={() => table.send({ type: 'seat.remove', seat: id })}
      {onclose}
    >
      They are signed out at once, and their characters stay. To keep them from joining again,
      replace the invite or lock the table.
    </Confirm>
  {:else if asking === 'promote'}
    <Confirm title="Make {name} a GM?" action="Make a GM" onconfirm={promote} {onclose}>
      A GM sees every secret, note and whisper, past ones too, and has the last word on rulings.
      {#if !table.settings.hasGm && !host}
        <b>You also give up the keys:</b>
        {name} becomes the host, who can mute or remove you, and alone can hand the keys back.
      {/if}
    </Confirm>
  {:else if asking === 'keys'}
    <Confirm
      title="Hand the keys to {name}?"
      action="Hand them over"
      onconfirm={() => table.send({ type: 'seat.handKeys', seat: id })}
      {onclose}
    >
      They become the host, who cannot be removed and alone can hand the keys back.
    </Confirm>
  {/if}
</li>

<style>
  li {
    --gap: var(--space-3);
  }
  .face {
    position: relative;
  }

  .online::after {
    position: absolute;
    right: -2px;
    bottom: -2px;
    width: 0.9rem;
    height: 0.9rem;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--good);
    content: '';
  }
</style>
