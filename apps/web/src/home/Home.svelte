<script lang="ts">
  import Server from '@lucide/svelte/icons/server';
  import Upload from '@lucide/svelte/icons/upload';
  import { takeFlag } from '../app/address.svelte.ts';
  import { lastName } from '../app/known-seats.ts';
  import Logo from '../app/Logo.svelte';
  import OfflineNotice from '../app/OfflineNotice.svelte';
  import { server } from '../app/server.ts';
  import ThemeSwitch from '../app/ThemeSwitch.svelte';
  import type { GameCard, Start } from '../games/contract.ts';
  import { cards } from '../games/registry.ts';
  import { hostApi } from '../host/host-api.ts';
  import { creationKey, hostKey } from '../host/host-key.ts';
  import PasteLink from '../join/PasteLink.svelte';
  import { attempt } from '../ui/toast.svelte.ts';
  import GameTile from './GameTile.svelte';
  import Hero from './Hero.svelte';
  import HostDialog from './HostDialog.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import KnownTables from './KnownTables.svelte';
  import { openTable } from './open-table.ts';

  const [featured] = cards;

  let needsKey = $state(false);
  let hosting = $state.raw<{ card: GameCard; start?: Start }>();
  let importing = $state(false);
  let busy = $state(false);

  const asked = navigator.onLine && attempt(async () => ({ needsKey } = await hostApi.info()));

  async function begin(card: GameCard, start?: Start) {
    await asked;
    if (!start || start.invite || needsKey) {
      hosting = { card, start };
      return;
    }

    const session = { game: card.id, seatName: lastName.value || undefined, ...start.session };
    if (busy) return;
    busy = true;
    await attempt(async () => openTable(await server.create(session, creationKey())));
    busy = false;
  }

  if (takeFlag('host') && featured) void begin(featured);
</script>

<svelte:head><title>Roundkeeper</title></svelte:head>

<div class="page stack">
  <header class="row heading"><Logo size={32} />Roundkeeper</header>

  <main class="stack">
    <OfflineNotice />
    {#if featured}
      <Hero
        {busy}
        ontry={() => begin(featured, featured.starts[0])}
        onhost={() => begin(featured)}
      />
    {/if}
    <KnownTables />
    <section class="stack paste" aria-labelledby="paste">
      <h2 id="paste" class="eyebrow">Have a link?</h2>
      <PasteLink label="Link to a table" />
    </section>
    <section class="stack" aria-labelledby="games">
      <h2 id="games" class="eyebrow">The games</h2>
      <div class="games">
        {#each cards as card (card.id)}
          <GameTile {card} {busy} onstart={(start) => begin(card, start)} />
        {/each}
      </div>
    </section>
  </main>

  <footer class="row spread">
    <button type="button" class="btn ghost" onclick={() => (importing = true)}>
      <Upload />Import a session
    </button>
    {#if hostKey.value}<a class="btn ghost" href="/host"><Server />Your server</a>{/if}
    <ThemeSwitch hideLabel />
  </footer>
</div>

{#if hosting}
  <HostDialog {...hosting} {needsKey} onclose={() => (hosting = undefined)} />
{:else if importing}
  <ImportDialog {needsKey} onclose={() => (importing = false)} />
{/if}

<style>
  .page {
    --gap: var(--space-5);

    max-width: 72rem;
    min-height: 100dvh;
    margin: auto;
    padding: var(--space-4) clamp(1rem, 4vw, 2.5rem);
    overflow-x: clip;
  }

  header {
    padding-top: var(--space-2);
    font-size: var(--text-lg);
    letter-spacing: 0.04em;
  }

  main {
    --gap: var(--space-6);

    flex: 1;
  }

  .paste {
    max-width: 32rem;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-4);
  }

  footer {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
