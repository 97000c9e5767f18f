<script lang="ts">
  let { size = 28 }: { size?: number } = $props();
</script>

<svg viewBox="9 9 46 46" width={size} height={size} aria-hidden="true">
  <path d="M32 11l18.2 10.5v21L32 53 13.8 42.5v-21z" stroke-width="2.6" />
  <path d="M32 20.5l11 18.5H21z" fill="currentColor" />
  <path
    d="M32 11v9.5M50.2 42.5L43 39M13.8 42.5L21 39M32 20.5l18.2 1L43 39 32 53 21 39l-7.2-17.5z"
  />
</svg>

<style>
  svg {
    color: var(--accent);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
</style>
