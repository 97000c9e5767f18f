<!-- @component Asks what the hero did to earn a token. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { useOwnWords } from '../book/own-words.svelte.ts';
  import Form from '../Form.svelte';

  let { token, onclose }: { token: 'doom' | 'inspiration'; onclose: () => void } = $props();

  const QUESTIONS = {
    doom: 'How did your hero act against their nature?',
    inspiration: 'Which virtue or flaw did your hero act on?',
  };
  const title = $derived(`Gain ${token.toUpperCase()}`);
  const words = useOwnWords();
  const deed = $derived(words.proposals[token]);
</script>

<Dialog {title} {onclose}>
  <Form
    action={title}
    send={() => deed.send({ type: `${token}.gain`, text: deed.text })}
    ondone={onclose}
  >
    <Field label={QUESTIONS[token]} help="Optional. It goes in the story.">
      <!-- svelte-ignore a11y_autofocus (the dialog is opened in order to type here) -->
      <input
        autofocus
        bind:value={deed.text}
        disabled={words.muted}
        maxlength={LIMITS.line}
        autocomplete="off"
      />
    </Field>
  </Form>
</Dialog>
