<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Eye from '@lucide/svelte/icons/eye';
  import Film from '@lucide/svelte/icons/film';
  import Hand from '@lucide/svelte/icons/hand';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import MenuIcon from '@lucide/svelte/icons/menu';
  import Moon from '@lucide/svelte/icons/moon';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Pause from '@lucide/svelte/icons/pause';
  import Scale from '@lucide/svelte/icons/scale';
  import Settings from '@lucide/svelte/icons/settings';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import type { Component } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem, MenuItems } from '../ui/menu.ts';
  import { shortcut } from '../ui/shortcuts.svelte.ts';
  import { useTable } from './context.ts';

  const table = useTable();
  const hasKeyboard = new MediaQuery('any-hover: hover');
  const { gm } = $derived(table.viewer);
  const running = $derived(table.settings.paused === null || table.settings.paused === 'rewind');

  function opens(label: string, icon: Component, panel: typeof table.panel): MenuItem {
    return { label, icon, onselect: () => (table.panel = panel) };
  }

  const togglePause = () => table.send({ type: running ? 'table.pause' : 'table.resume' });

  const items: MenuItems = $derived([
    ...(table.screens.panels ?? []).map((panel) => opens(panel.label, panel.icon, panel)),
    opens('House rules', Scale, 'rules'),
    opens('Journal', NotebookPen, 'journal'),
    table.mayRule && !table.settings.trial && opens('End the evening', Moon, 'endEvening'),
    table.mayRule && running && { label: 'Pause the game', icon: Pause, onselect: togglePause },
    table.me &&
      Object.keys(table.seats).length > 1 && {
        label: 'Pause the scene anonymously',
        icon: Hand,
        onselect: () => table.send({ type: 'table.pauseScene' }),
      },

    { ...opens('Seats', Users, 'seats'), divided: true },
    table.holdsKeys && opens('Invite', UserPlus, 'invite'),
    table.me && opens('Keep my link', KeyRound, 'link'),
    gm && opens('View as', Eye, 'viewAs'),

    { ...opens('Replay', Film, 'replay'), divided: true },
    opens('Check the dice', ShieldCheck, 'checkDice'),
    opens('Export', Download, 'export'),
    table.holdsKeys &&
      table.settings.trial && {
        label: 'Keep this table',
        icon: Hourglass,
        onselect: () => table.send({ type: 'table.keep' }),
      },

    { ...opens('Settings', Settings, 'settings'), divided: true },
    hasKeyboard.current && opens('Keyboard shortcuts', Keyboard, 'shortcuts'),
  ]);

  shortcut({ key: 'p', label: 'Pause or resume', run: togglePause, when: () => table.mayRule });
  shortcut({
    key: 'i',
    label: 'Invite',
    run: () => (table.panel = 'invite'),
    when: () => table.holdsKeys,
  });
  shortcut({ key: '?', label: 'Show these keys', run: () => (table.panel = 'shortcuts') });
</script>

<Menu label="Table menu" class="btn ghost icon" {items}><MenuIcon /></Menu>
