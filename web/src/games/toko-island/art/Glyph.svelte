<!-- Small signs that stand in for words. -->
<script lang="ts" module>
  export type Sign =
    | 'cup'
    | 'shiny-cup'
    | 'star'
    | 'tick'
    | 'next'
    | 'put-back'
    | 'lock'
    | 'eye'
    | 'none'
    | 'box'
    | 'cards';
</script>

<script lang="ts">
  import Icon, { type Placement } from './Icon.svelte';
  import { star } from './shapes';

  let { sign, ...placement }: { sign: Sign } & Placement = $props();
</script>

<Icon {...placement}>
  <g stroke-width="6">
    {#if sign === 'cup' || sign === 'shiny-cup'}
      {const metal = $derived(sign === 'cup' ? '#cfd8e0' : '#ffc531')}
      <path d="M26 22H9q0 28 22 30M74 22h17q0 28-22 30" />
      <path d="M25 10h50v24q0 24-19 30v12q16 2 17 16H27q1-14 17-16V64Q25 58 25 34z" fill={metal} />
      {#if sign === 'shiny-cup'}
        <path d={star(5, 17, 8, { x: 50, y: 36 })} fill="#c2410c" stroke="none" />
      {/if}
    {:else if sign === 'star'}
      <path d={star(5, 46, 23, { x: 50, y: 54 })} fill="#ffd23f" />
    {:else if sign === 'tick'}
      <circle cx="50" cy="50" r="45" fill="#23863a" />
      <path d="M28 52l16 16 28-34" stroke="#fff" stroke-width="13" />
    {:else if sign === 'next'}
      <path d="M10 37h40V14l42 36-42 36V63H10z" fill="#fff" />
    {:else if sign === 'put-back'}
      <ellipse cx="50" cy="77" rx="36" ry="16" fill="#a9352a" stroke-width="4" />
      <ellipse cx="50" cy="71" rx="36" ry="16" fill="#ef5f4c" stroke-width="4" />
      <path d="M38 65l24 12M62 65L38 77" stroke="#fff8e4" />
      <path
        d="M12 46C10 2 72-4 78 30h14L70 56 46 30h14C54 16 28 16 28 46z"
        fill="#fff"
        stroke-width="4"
      />
    {:else if sign === 'lock'}
      <path d="M31 46V32a19 19 0 0 1 38 0v14" stroke-width="11" />
      <rect x="18" y="44" width="64" height="48" rx="10" fill="#e6c079" />
      <path d="M50 62v13" stroke-width="10" />
    {:else if sign === 'eye'}
      <path d="M4 50q46-56 92 0-46 56-92 0z" fill="#fff" />
      <circle cx="50" cy="50" r="16" fill="#3a72d6" />
    {:else if sign === 'box'}
      <path d="M14 42h72v44H14z" fill="#d99a55" />
      <path d="M7 20h86v24H7z" fill="#f3c98b" />
      <path d="M38 60h24" />
    {:else if sign === 'none'}
      <path d="M50 5l39 22v46L50 95 11 73V27z" stroke-width="4" stroke-dasharray="8 9" />
    {:else}
      <rect
        x="14"
        y="16"
        width="50"
        height="68"
        rx="9"
        fill="#3a72d6"
        transform="rotate(-12 40 50)"
      />
      <rect
        x="36"
        y="16"
        width="50"
        height="68"
        rx="9"
        fill="#fff8e4"
        transform="rotate(10 60 50)"
      />
    {/if}
  </g>
</Icon>
