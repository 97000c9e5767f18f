<!-- @component Writes a scene, to show at once or to keep. Open it once the scenes are fetched. -->
<script lang="ts">
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import type { ScenePlan } from '@roundkeeper/rules/table';
  import { untrack } from 'svelte';
  import { filledIn } from '../../campaign/filled-in.ts';
  import { useTable } from '../../table/context.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { Edit, ifChanged, type Send } from '../../ui/edit.svelte.ts';
  import EditNotice from '../../ui/EditNotice.svelte';
  import { enterMovesOn } from '../../ui/enter.ts';
  import Field from '../../ui/Field.svelte';
  import { nextScene } from '../next-scene.ts';
  import { idAdded, notesHelp, Prepared } from '../prepared.svelte.ts';
  import PersonDialog from './PersonDialog.svelte';
  import PictureField from './PictureField.svelte';
  import SceneCues from './SceneCues.svelte';
  import SceneParts from './SceneParts.svelte';

  let {
    id: opened,
    onshown,
    onclose,
  }: { id?: Id; onshown: () => void; onclose: () => void } = $props();

  const BLANK: ScenePlan = { title: '', text: '', people: [], notes: '', handouts: [] };
  const LONGEST_SIDE = 1600;

  const form = $props.id();
  const id = untrack(() => opened);
  const table = useTable();
  const scenes = Prepared.scenes(table);
  const isListed = $derived(table.settings.scenes?.some((scene) => scene.id === id));

  const edit = new Edit<ScenePlan>(table, `scene.${id ?? 'new'}`, scenes.follow(id, asShown()));

  let isAddingPerson = $state(false);

  /** A scene that was made up is nowhere but on the stage. */
  function asShown(): ScenePlan {
    const { scene } = table.view;
    if (!scene || scene.id !== id) return BLANK;
    const { title, text, picture, people } = scene;
    return { ...BLANK, title, text, picture, people: people.map((person) => person.id) };
  }

  async function keep(typed: ScenePlan, base: ScenePlan): Promise<Id | undefined> {
    const scene = { ...typed, loot: typed.loot && filledIn(typed.loot) };
    if (!isListed) {
      const add = () => table.send({ type: 'scene.put', scene });
      return idAdded(() => table.settings.scenes ?? [], add);
    }
    const put: Send<ScenePlan> = () => table.send({ type: 'scene.put', id, scene, base });
    const isTaken = await ifChanged(put)(scene, base);
    await scenes.refresh();
    return isTaken ? id : undefined;
  }

  /** A scene that is made up takes a place in the list only if it has something to prepare. */
  async function show(scene: ScenePlan, base: ScenePlan): Promise<boolean> {
    const { title, text, picture, people, notes, handouts, encounter, check, loot } = scene;
    if (!isListed && !notes && !encounter && !check && !loot && handouts.length === 0) {
      const corrects = table.view.scene?.id === id ? id : undefined;
      return table.send({ type: 'stage.show', title, text, picture, people, corrects });
    }

    const listed = table.settings.scenes ?? [];
    const next = nextScene(listed, table.view.scenesShown);
    const prepared = await keep(scene, base);
    if (!prepared) return false;

    // At the end of the list, it would leave no next scene.
    if (prepared !== id && next) {
      await table.send({ type: 'scene.move', scene: prepared, to: listed.indexOf(next) });
    }
    await table.send({ type: 'scene.show', scene: prepared });
    return true;
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const shows = event.submitter?.dataset.shows !== undefined;
    const send: Send<ScenePlan> = shows ? show : async (...both) => Boolean(await keep(...both));
    if (await edit.save(send)) (shows ? onshown : onclose)();
  }
</script>

<Dialog title={id ? 'Edit the scene' : 'New scene'} {onclose}>
  <form id={form} class="stack" onsubmit={submit} {@attach enterMovesOn}>
    <EditNotice {edit} names={{ text: 'Read aloud', encounter: 'Fight' }} />
    <Field label="Title">
      <input
        bind:value={edit.value.title}
        required
        maxlength={LIMITS.name}
        {@attach (input) => input.focus()}
      />
    </Field>
    <Field label="Read aloud" help="Everybody sees it. It takes *emphasis*, lists and > quotes.">
      <textarea bind:value={edit.value.text} rows="4" maxlength={LIMITS.document}></textarea>
    </Field>
    <PictureField bind:picture={edit.value.picture} noun="picture" longest={LONGEST_SIDE} />
    <SceneParts bind:plan={edit.value} onnewperson={() => (isAddingPerson = true)} />
    <SceneCues bind:plan={edit.value} />
    <Field label="Notes" help={notesHelp(table)}>
      <textarea bind:value={edit.value.notes} rows="3" maxlength={LIMITS.document}></textarea>
    </Field>
  </form>

  {#snippet footer()}
    <button {form} class={['btn', { primary: isListed }]} disabled={edit.saving}>
      {isListed ? 'Save' : 'Keep for later'}
    </button>
    <button {form} class={['btn', { primary: !isListed }]} data-shows disabled={edit.saving}>
      {id ? 'Save and show' : 'Show now'}
    </button>
  {/snippet}
</Dialog>

{#if isAddingPerson}
  <PersonDialog
    onadded={(person) => edit.value.people.push(person)}
    onclose={() => (isAddingPerson = false)}
  />
{/if}
