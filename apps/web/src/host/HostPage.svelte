<!-- @component For whoever runs the server. Its link carries the key, which this browser then keeps. -->
<script lang="ts">
  import { showAddress } from '../app/address.svelte.ts';
  import CardPage from '../app/CardPage.svelte';
  import Logo from '../app/Logo.svelte';
  import Loading from '../ui/Loading.svelte';
  import { attempt } from '../ui/toast.svelte.ts';
  import { hostApi } from './host-api.ts';
  import HostedTables from './HostedTables.svelte';
  import OnlineSwitch from './OnlineSwitch.svelte';
  import { Reach } from './reach.svelte.ts';
  import SignIn from './SignIn.svelte';

  const reach = new Reach();

  async function takeKey() {
    const key = location.hash.slice(1);
    if (!key) return;

    showAddress('/host');
    await attempt(() => hostApi.signIn(key));
    await reach.refresh();
  }
</script>

<svelte:head><title>Your server · Roundkeeper</title></svelte:head>

{#await takeKey() then}
  {#if !reach.asked}
    <Loading />
  {:else if reach.info?.isHost}
    <div class="page stack">
      <header class="row spread">
        <a class="row heading home" href="/"><Logo size={32} />Roundkeeper</a>
        <a class="btn primary" href="/?host">Host a game</a>
      </header>
      <main class="stack">
        <h1>Your server</h1>
        <OnlineSwitch {reach} />
        <HostedTables {reach} />
      </main>
    </div>
  {:else}
    <CardPage title="The host’s page">
      <p class="muted">This page is for whoever runs the server.</p>
      <SignIn action="Open it" onsignin={() => reach.refresh()} />
    </CardPage>
  {/if}
{/await}

<style>
  .page {
    --gap: var(--space-5);

    max-width: 52rem;
    margin: auto;
    padding: var(--space-4) var(--space-4) var(--space-6);
  }

  .home {
    color: inherit;
    text-decoration: none;
  }

  main {
    --gap: var(--space-5);
  }

  h1 {
    font-size: var(--text-xl);
  }
</style>
