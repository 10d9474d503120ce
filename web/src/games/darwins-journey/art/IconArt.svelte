<!-- The icon set as 32 × 32 symbols. Pieces are filled with `currentColor`, their seat's colour. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { PEN } from './engraving';

  const COLOURS = ['green', 'blue', 'red', 'yellow'];
</script>

<symbol {...PEN} id="dj-coin" viewBox="0 0 32 32">
  <circle cx="16" cy="16" r="14" fill="#e3b13c" />
  <circle cx="16" cy="16" r="11.3" fill="#f7d978" stroke="#a87a1c" stroke-width="1" />
</symbol>
<symbol {...PEN} id="dj-vp" viewBox="0 0 32 32">
  <path
    fill="#8f2320"
    d="M3.5 3.5Q10 5 16 1.5 22 5 28.5 3.5V17c0 7-6 11-12.5 14C9.5 28 3.5 24 3.5 17z"
  />
  <path
    fill="none"
    stroke="#e8bf5a"
    stroke-width="1"
    d="M6 6.3q5 .7 10-2 5 2.7 10 2V17c0 5.5-5 8.7-10 11.2C11 25.7 6 22.5 6 17z"
  />
</symbol>
<symbol {...PEN} id="dj-tk" viewBox="0 0 32 32">
  <path fill="#6b3a96" d="M16 1.5l13 7.3v14.4l-13 7.3-13-7.3V8.8z" />
  <path fill="#f7eefc" stroke="none" d="M24 8c-8 0-12 5-13 13 7 0 12-5 13-13z" />
  <path fill="none" stroke="#f7eefc" stroke-width="1.6" d="M8.5 24l4-5" />
  <path fill="none" stroke="#6b3a96" stroke-width="1" d="M13 19l7-7" />
</symbol>
<symbol {...PEN} id="dj-evo" viewBox="0 0 32 32">
  <rect x="4" y="2" width="24" height="28" rx="2.5" fill="#1f6560" />
  <path fill="none" stroke="#0f3c39" stroke-width="2" d="M8 3v26" />
  <path
    fill="none"
    stroke="#f6e7b4"
    stroke-width="1.8"
    d="M18 26v-7l-5-5V8m0 6l-2 1m7 4l4-5V7m0 7l3-2m-7 7v-9"
  />
</symbol>
<symbol {...PEN} id="dj-book" viewBox="0 0 32 32">
  <path fill="#1f6560" d="M1.5 8v19h29V8z" />
  <path fill="#fbf4df" d="M16 8C12 5 8 5 4 6v18c4-1 8-1 12 2 4-3 8-3 12-2V6c-4-1-8-1-12 2zv18" />
  <path fill="none" stroke-width=".9" d="M7 11l6 1M7 15l6 1M7 19l6 1m6-8l6-1m-6 5l6-1m-6 5l6-1" />
</symbol>
<symbol {...PEN} id="dj-explore" viewBox="0 0 32 32">
  <path fill="#4f8a3c" d="M26 4H14l.5 11c-3 4-12 3-13 10H27c.5-5-1.5-7-1.5-11z" />
  <path fill="#b9d48c" d="M13 2h14v4.5H13z" />
  <path fill="#4a3018" d="M27 25H1.5v3H17l2-1v2h8z" />
  <path fill="none" stroke="#f6eed6" d="M19 10h-3m3 4h-3m0 5l-2-2m-1 4l-2-2" />
</symbol>
<symbol {...PEN} id="dj-navigate" viewBox="0 0 32 32">
  <circle cx="16" cy="16" r="10" fill="#f4fafc" stroke="none" />
  <path fill="none" stroke="#17426b" stroke-width="1.6" d="M16 2v28M2 16h28M6 6l20 20M26 6L6 26" />
  <path
    fill="none"
    stroke="#17426b"
    stroke-width="3"
    d="M16 1.5V3m0 26v1.5M1.5 16H3m26 0h1.5M5.7 5.7l1 1m18.6 18.6l1 1M26.3 5.7l-1 1M6.7 25.3l-1 1"
  />
  <circle cx="16" cy="16" r="9.3" fill="none" stroke="#17426b" stroke-width="3.6" />
  <circle cx="16" cy="16" r="9.3" fill="none" stroke="#58a0dc" stroke-width="1.8" />
  <circle cx="16" cy="16" r="2.6" fill="#e3b13c" stroke-width="1" />
</symbol>
<symbol {...PEN} id="dj-letter" viewBox="0 0 32 32">
  <rect x="2" y="6" width="28" height="20" rx="1.5" fill="#f3cf55" />
  <path fill="#fbe9a0" d="M2.5 6.5L16 18 29.5 6.5z" />
  <path fill="none" stroke-width="1" d="M3 25l9-10m17 10l-9-10" />
  <circle cx="16" cy="17.5" r="2.7" fill="#a8281f" stroke-width=".9" />
</symbol>
<symbol {...PEN} id="dj-academy" viewBox="0 0 32 32">
  <ellipse cx="16" cy="26" rx="13.5" ry="4.5" fill="#b62d25" />
  <path fill="#8a4f26" d="M13.5 18c1-5-3-6-3-11 0-7 11-7 11 0 0 5-4 6-3 11z" />
  <path fill="#e3b13c" d="M12 17h8v3l3 2v3c-4 2-10 2-14 0v-3l3-2z" />
  <path fill="none" stroke="#d9a66c" d="M13.5 8q0-3 2-3.5" />
</symbol>
<symbol {...PEN} id="dj-key" viewBox="0 0 32 32">
  <path
    fill="#e3b13c"
    fill-rule="evenodd"
    d="M15 12l15 13-4 4-2.5-2.5 2-2-2-2-2.5 2-2.5-2.5 1.5-2-7.5-5A7.5 7.5 0 1 1 15 12zM8.5 5.8a3.2 3.2 0 1 0 .1 0z"
  />
</symbol>
<symbol {...PEN} id="dj-lock" viewBox="0 0 32 32">
  <path fill="none" stroke-width="4.6" d="M10 15v-5c0-9 12-9 12 0v5" />
  <path fill="none" stroke="#b9b6ac" stroke-width="2.2" d="M10 15v-5c0-9 12-9 12 0v5" />
  <rect x="5" y="14" width="22" height="16" rx="3" fill="#77706a" />
  <path fill="#2b1d12" d="M16 18a2 2 0 0 1 1 4l.6 4h-3.2l.6-4a2 2 0 0 1 1-4z" />
</symbol>
<symbol {...PEN} id="dj-locked-action" viewBox="0 0 32 32">
  <use href="#dj-lock" x="-2" width="29" height="29" />
  <path fill="#f7d040" d="M25 9l-10 12h6l-3 10 12-14h-6z" />
</symbol>
<symbol {...PEN} id="dj-objective" viewBox="0 0 32 32">
  <path fill="#cdd1d4" d="M6 2h20l4 4v20l-4 4H6l-4-4V6z" />
  <path fill="#e3b13c" stroke="none" d="M27.5 4.5L29.3 6.3v19.4l-3.6 3.6H6.3l-1.8-1.8z" />
  <circle cx="16" cy="16" r="9" fill="#fbf4df" />
  <circle cx="16" cy="16" r="5" fill="none" stroke="#8f2320" stroke-width="2" />
  <circle cx="16" cy="16" r="1.7" fill="#8f2320" stroke="none" />
</symbol>
<symbol {...PEN} id="dj-check" viewBox="0 0 32 32">
  <circle cx="16" cy="16" r="14" fill="#2f6b34" stroke="#fbf4df" stroke-width="2" />
  <path fill="none" stroke="#fff" stroke-width="4" d="M9 16.5l5 5 9-11" />
</symbol>
<symbol {...PEN} id="dj-free-objective" viewBox="0 0 32 32">
  <use href="#dj-objective" width="28" height="28" />
  <use href="#dj-check" x="15" y="15" width="17" height="17" />
</symbol>
<symbol {...PEN} id="dj-museum" viewBox="0 0 32 32">
  <path fill="#efe2c0" d="M2 11l14-9 14 9zM2 26h28v4H2zM5 11h4v15H5zm9 0h4v15h-4zm9 0h4v15h-4z" />
</symbol>
<symbol {...PEN} id="dj-deliver" viewBox="0 0 32 32">
  <use href="#dj-museum" x="4" width="28" height="28" />
  <path fill="#3f8a44" d="M1 20h9v-4.5l9 7.5-9 7.5V26H1z" />
</symbol>
<symbol {...PEN} id="dj-again" viewBox="0 0 32 32">
  <circle cx="16" cy="16" r="14.5" fill="#fbf4df" stroke-width="2" />
  <path fill="none" stroke="#8f2320" stroke-width="4" d="M23 19a7.5 7.5 0 1 1-2-9" />
  <path fill="#8f2320" stroke="none" d="M26 5v10h-10z" />
</symbol>
<symbol {...PEN} id="dj-deliver-again" viewBox="0 0 32 32">
  <use href="#dj-museum" width="28" height="28" />
  <use href="#dj-again" x="14" y="14" width="18" height="18" />
</symbol>
<symbol {...PEN} id="dj-research" viewBox="0 0 32 32">
  <path fill="#7a4522" d="M19 22l3-3 8.5 8.5-3 3z" />
  <circle cx="13" cy="13" r="11" fill="#d6a93e" />
  <circle cx="13" cy="13" r="8.3" fill="#e4f2f0" stroke-width="1" />
  <path fill="#4f8a3c" stroke-width=".8" d="M8.5 17.5c-1-6 3-9 9-9 0 6-3 10-9 9zl6-6" />
</symbol>
<symbol {...PEN} id="dj-research-museum" viewBox="0 0 32 32">
  <use href="#dj-museum" width="27" height="27" />
  <use href="#dj-research" x="10" y="10" width="22" height="22" />
</symbol>
<symbol {...PEN} id="dj-research-island" viewBox="0 0 32 32">
  <path fill="#9db867" d="M1 27l7-16 4 1 5 8 8 2 3 5z" />
  <use href="#dj-research" x="10" y="1" width="22" height="22" />
</symbol>
<symbol {...PEN} id="dj-tent" viewBox="0 0 32 32">
  <path fill="currentColor" d="M16 5L1.5 28h29z" />
  <path fill="#2b1d12" d="M16 14l-5 14h10z" />
  <path fill="none" d="M13.5 1.5L16 5l2.5-3.5" />
</symbol>
<symbol {...PEN} id="dj-camp" viewBox="0 0 32 32"><use href="#dj-tent" color="#e9d3a0" /></symbol>
<symbol {...PEN} id="dj-camp-again" viewBox="0 0 32 32">
  <use href="#dj-camp" width="28" height="28" />
  <use href="#dj-again" x="14" y="14" width="18" height="18" />
</symbol>
<symbol {...PEN} id="dj-worker" viewBox="0 0 32 32">
  <path
    fill="currentColor"
    d="M12 1.5h8l-.3 6H23v2h-3c1 2 0 4-1 5 4 1 8 3 8 6-1 2-4 1-6 0l3 10h-6l-2-4-2 4H8l3-10c-2 1-5 2-6 0 0-3 4-5 8-6-1-1-2-3-1-5H9v-2h3.3z"
  />
  <path
    fill="none"
    stroke="#fff"
    stroke-opacity=".55"
    stroke-width="1"
    d="M13.7 3.3v3M8 19q2-2 5-2.5"
  />
</symbol>
<symbol {...PEN} id="dj-explorer" viewBox="0 0 32 32">
  <path fill="none" stroke-width="1.8" d="M26.5 10l-1 20.5" />
  <path
    fill="currentColor"
    d="M11 6c0-6 10-6 10 0l4 2.5h-5c.5 2-.5 3.5-2 4.5l8 3v3.5l-6-1 2.5 12h-5L16 25l-2.5 5.5h-5L11 22c-5 1-6-8 0-8l3-1c-1.5-1-2.5-2.5-2-4.5H7z"
  />
</symbol>
<symbol {...PEN} id="dj-new-explorer" viewBox="0 0 32 32">
  <ellipse cx="15" cy="27" rx="13" ry="4" fill="#9db867" />
  <use href="#dj-explorer" width="30" height="29" color="#c9a468" />
  <path fill="none" stroke="#2f6b34" stroke-width="2.4" d="M1.5 7h6m-3-3v6" />
</symbol>
<symbol {...PEN} id="dj-ship" viewBox="0 0 32 32">
  <path fill="#fffaf0" d="M15 2c-5 5-9 11-10 17h10z" />
  <path fill="currentColor" d="M17 1c7 4 10 11 10 18H17zM1.5 21.5h29L25 30H7z" />
</symbol>
<symbol {...PEN} id="dj-beagle" viewBox="0 0 32 32" stroke-width=".7">
  <path fill="none" d="M8 7v17M15.5 1.5V24M23 4v20m0-18l8.5 14L26 23M8 8L1 21" />
  <path
    fill="#fffaf0"
    d="M12.5 4.5h6q1.3 2 0 4h-6q1-2 0-4zM12 9.5h7q1.5 2.5 0 5h-7q1.2-2.5 0-5zM11.5 15.5h8q1.5 3 0 6h-8q1.2-3 0-6zM20.7 7.5h4.8q1.2 2 0 4h-4.8q1-2 0-4zM20.7 12.5h5.3q1.5 4 0 8h-5.3q1.2-4 0-8zM8 10l-4 3-1.5 8H8zM27 13l4 7-3.5.5z"
  />
  <path fill="#b62d25" d="M15.5 1l-4 1 4 1.3z" />
  <path fill="#2e2620" d="M1.5 22.5l5 1h17l6-1.5-4.5 7.5H5z" />
  <path
    fill="none"
    stroke="#f0d78a"
    stroke-width="1.4"
    stroke-linecap="butt"
    stroke-dasharray="2.2 1"
    d="M4 25.6h22"
  />
</symbol>
<symbol {...PEN} id="dj-stamp" viewBox="0 0 32 32">
  <path
    fill="#fffaf0"
    stroke-width="1"
    d="M4 2h3q1.5 2.5 3 0h2q1.5 2.5 3 0h2q1.5 2.5 3 0h2q1.5 2.5 3 0h3v4q-2.5 1.5 0 3v3q-2.5 1.5 0 3v2q-2.5 1.5 0 3v3q-2.5 1.5 0 3v4h-3q-1.5-2.5-3 0h-2q-1.5-2.5-3 0h-2q-1.5-2.5-3 0h-2q-1.5-2.5-3 0H4v-4q2.5-1.5 0-3v-3q2.5-1.5 0-3v-2q2.5-1.5 0-3V9q2.5-1.5 0-3z"
  />
  <path fill="currentColor" stroke="none" d="M7 5.5h18v21H7z" />
</symbol>
<symbol {...PEN} id="dj-empty-stack" viewBox="0 0 32 32">
  <use href="#dj-stamp" color="#e4d3a6" />
  <path fill="none" stroke="#8f2320" stroke-width="3" d="M11 11l10 10m0-10L11 21" />
</symbol>
<symbol {...PEN} id="dj-lens" viewBox="0 0 32 32">
  <circle cx="16" cy="16" r="14" fill="currentColor" />
  <circle cx="16" cy="16" r="9.5" fill="#dff0f0" />
  <path fill="none" stroke="#fff" stroke-width="2.2" d="M10.5 15q1-4 5-4.5" />
</symbol>
<symbol {...PEN} id="dj-order" viewBox="0 0 32 32">
  <path fill="#e3b13c" d="M13 1.5h6V6h-6z" />
  <circle cx="16" cy="18" r="12.5" fill="#e3b13c" />
  <circle cx="16" cy="18" r="9.5" fill="#fbf4df" stroke-width="1" />
  <path fill="none" stroke-width="2" d="M16 11.5V18l4.5 2.5" />
</symbol>
<symbol {...PEN} id="dj-anchor" viewBox="0 0 32 32">
  <path
    fill="none"
    stroke="#33424c"
    stroke-width="3"
    d="M16 9v20M10 13h12M4 19c1 7 6 10 12 10s11-3 12-10M4 19l4 2m20-2l-4 2"
  />
  <circle cx="16" cy="5.5" r="3" fill="none" stroke="#33424c" stroke-width="2.4" />
</symbol>
<symbol {...PEN} id="dj-medal" viewBox="0 0 32 32">
  <path fill="#8f2320" d="M8 1.5h16L20 14h-8z" />
  <circle cx="16" cy="20" r="10.5" fill="currentColor" />
</symbol>
<symbol {...PEN} id="dj-silver" viewBox="0 0 32 32">
  <use href="#dj-medal" color="#d5dade" />
  <circle cx="16" cy="20" r="4" fill="none" />
</symbol>
<symbol {...PEN} id="dj-gold" viewBox="0 0 32 32">
  <use href="#dj-medal" color="#f0c040" />
  <path
    fill="#2b1d12"
    stroke="none"
    d="M16 13l2 4.7 5 .4-3.8 3.3 1.2 5-4.4-2.7-4.4 2.7 1.2-5L9 18.1l5-.4z"
  />
</symbol>
<symbol {...PEN} id="dj-crew" viewBox="0 0 32 32">
  <rect x="5" y="1.5" width="22" height="29" rx="2.5" fill="#fbf4df" />
  <path fill="#2b1d12" d="M9 27c0-5 3-6 5-7-4-3-4-12 2-12s6 9 2 12c2 1 5 2 5 7z" />
</symbol>
<symbol {...PEN} id="dj-scroll" viewBox="0 0 32 32">
  <path fill="#f6e8c0" d="M5 8h22v16H5z" />
  <rect x="1.5" y="5" width="6" height="22" rx="3" fill="#dcc188" />
  <rect x="24.5" y="5" width="6" height="22" rx="3" fill="#dcc188" />
  <circle cx="16" cy="16" r="4" fill="#b62d25" />
</symbol>
<symbol {...PEN} id="dj-penalty" viewBox="0 0 32 32">
  <use href="#dj-worker" x="-3" y="1" width="27" height="27" color="#b9b0a0" />
  <use href="#dj-worker" x="8" y="5" width="27" height="27" color="#7d7468" />
</symbol>
<symbol {...PEN} id="dj-flag" viewBox="0 0 32 32">
  <path fill="none" stroke-width="2.4" d="M6 2v28" />
  <path fill="currentColor" d="M7 3c7-2 12 4 22 1l-5 8 5 7c-10 3-15-3-22-1z" />
</symbol>
<symbol {...PEN} id="dj-banner" viewBox="0 0 32 32"><use href="#dj-flag" color="#c9d0d5" /></symbol>
<symbol {...PEN} id="dj-star" viewBox="0 0 32 32">
  <path
    fill="#f7d040"
    d="M16 1.5l4.3 9.6 10.2 1-7.7 7 2.2 10.4-9-5.4-9 5.4 2.2-10.4-7.7-7 10.2-1z"
  />
</symbol>
<symbol {...PEN} id="dj-reptile" viewBox="0 0 32 32">
  <path
    fill="#4a3a26"
    stroke="none"
    d="M2 21C3 12 8 8 13 8s9 4 11 10c1-2 1-7 5-7 3 0 3 4 0 5 0 4-2 6-6 7v4h-5v-4h-8v4H5v-5z"
  />
  <path
    fill="none"
    stroke="#fbf4df"
    stroke-width="1"
    d="M4 20h18M9 19l1-6h6l2 6M10 13l-1-2m7 2l1-2"
  />
</symbol>
<symbol {...PEN} id="dj-plant" viewBox="0 0 32 32">
  <path
    fill="#4a3a26"
    stroke="none"
    d="M15 30v-5C7 25 3 20 2 13c7 0 11 3 13 8v-4c-5-5-4-11 1-16 5 5 6 11 1 16v4c2-5 6-8 13-8-1 7-5 12-13 12v5z"
  />
</symbol>
<symbol {...PEN} id="dj-bird" viewBox="0 0 32 32">
  <path
    fill="#4a3a26"
    stroke="none"
    d="M1 23l14-12c0-9 10-10 11-3l5 3-5 2c0 6-3 10-7 11v4h3v2H12v-2h2v-4l-5-2z"
  />
  <circle cx="22" cy="8.5" r="1.3" fill="#fbf4df" stroke="none" />
</symbol>
<symbol {...PEN} id="dj-fossil" viewBox="0 0 32 32">
  <path fill="#4a3a26" stroke="none" d="M30 19C31 8 24 2 16 2S2 8 2 16c0 12 15 18 25 11z" />
  <path
    fill="none"
    stroke="#fbf4df"
    stroke-width="1.5"
    d="M28 20c-3-3-5-1-7 1-6 5-13 0-12-6 1-7 11-8 12-2 1 5-6 7-7 2"
  />
</symbol>

<!-- A specimen's colour always comes with its own outline. -->
<symbol {...PEN} id="dj-frame-green" viewBox="0 0 32 32">
  <circle cx="16" cy="16" r="15" fill="#cfe3b0" stroke="#3d7a34" stroke-width="1.6" />
</symbol>
<symbol {...PEN} id="dj-frame-blue" viewBox="0 0 32 32">
  <path fill="#c2dff0" stroke="#2a68a8" stroke-width="1.6" d="M16 .9L31 12l-5.5 19h-19L1 12z" />
</symbol>
<symbol {...PEN} id="dj-frame-red" viewBox="0 0 32 32">
  <rect
    x="1.8"
    y="1.8"
    width="28.4"
    height="28.4"
    rx="2"
    fill="#f4c8b8"
    stroke="#b0342a"
    stroke-width="1.6"
  />
</symbol>
<symbol {...PEN} id="dj-frame-yellow" viewBox="0 0 32 32">
  <path
    fill="#fbeaa0"
    stroke="#b08410"
    stroke-width="1.6"
    d="M8.3 2h15.4L31.2 16l-7.5 14H8.3L.8 16z"
  />
</symbol>

{#each COLOURS as colour (colour)}
  <symbol {...PEN} id="dj-any-{colour}" viewBox="0 0 32 32">
    <use href="#dj-frame-{colour}" />
    <path fill="none" stroke-width="2.4" d="M18 19l5 5M14.5 9.5a5.5 5.5 0 1 0 .1 0" />
  </symbol>
{/each}

<symbol {...PEN} id="dj-wax" viewBox="0 0 32 32">
  <path
    fill="currentColor"
    stroke-opacity=".75"
    stroke-width="1"
    d="M16 1.5c3-1 5 1.5 7.5 2s4 3 5 5.5 2.5 4 2 7-1 4.5-2.5 7-2.5 4.5-5.5 5.5-4 2.5-7 2-4.5-1.5-7-2.5-3.5-3.5-5-5.5S1 18 1.5 15s.5-5 2.5-7 2.5-4 5.5-5S13 2 16 1.5z"
  />
  <circle
    cx="16"
    cy="16"
    r="10.5"
    fill="#000"
    fill-opacity=".14"
    stroke="#000"
    stroke-opacity=".3"
    stroke-width="1"
  />
  <path fill="none" stroke="#fff" stroke-opacity=".55" stroke-width="1.4" d="M5 12q2.5-6 9-7.5" />
</symbol>

<symbol {...PEN} id="dj-seal-green" viewBox="0 0 32 32" stroke="none">
  <use href="#dj-wax" color="#3d8a3c" />
  <path fill="#eaf6d8" d="M9.5 22.5C8 14 13 9.5 22.5 9.5c0 9.5-4.5 14.5-13 13z" />
  <path stroke="#34763a" d="M10 22l8-8" />
</symbol>
<symbol {...PEN} id="dj-seal-blue" viewBox="0 0 32 32" stroke="none">
  <use href="#dj-wax" color="#2f74bd" />
  <path
    fill="none"
    stroke="#e6f3fc"
    stroke-width="2.4"
    d="M9 13.5q3.5-4 7-.5t7-.5M9 19.5q3.5-4 7-.5t7-.5"
  />
</symbol>
<symbol {...PEN} id="dj-seal-yellow" viewBox="0 0 32 32" stroke="none">
  <use href="#dj-wax" color="#f2c433" />
  <path fill="#5a3c08" d="M9 11h14l-7 6zM9 13l7 6 7-6v8H9z" />
</symbol>
<symbol {...PEN} id="dj-seal-red" viewBox="0 0 32 32" stroke="none">
  <use href="#dj-wax" color="#c4332a" />
  <path
    fill="#fde8dc"
    d="M8.5 11q4-1 6.7 1.5v10q-2.7-2.3-6.7-1.5zM23.5 11q-4-1-6.7 1.5v10q2.7-2.3 6.7-1.5z"
  />
</symbol>
<symbol {...PEN} id="dj-seal-purple" viewBox="0 0 32 32" stroke="none">
  <use href="#dj-wax" color="#7d42ab" />
  <path fill="#f7eefc" d="M16 7.5l2.3 5.5 6 .5-4.6 4 1.4 5.8-5.1-3.1-5.1 3.1 1.4-5.8-4.6-4 6-.5z" />
</symbol>
<symbol {...PEN} id="dj-bonus" viewBox="0 0 32 32">
  <circle cx="16" cy="16" r="14" fill="#3a4750" />
  <path fill="none" stroke="#f0cf72" stroke-width="3.2" d="M22.5 21a8.2 8.2 0 1 1-1-11" />
  <path fill="#f0cf72" stroke="none" d="M26 5.5V15h-9.5z" />
</symbol>
<symbol {...PEN} id="dj-prolific" viewBox="0 0 32 32">
  <use href="#dj-letter" x="0" y="-3" width="22" height="22" />
  <use href="#dj-letter" x="5" y="5" width="22" height="22" />
  <use href="#dj-letter" x="10" y="13" width="22" height="22" />
</symbol>
<symbol {...PEN} id="dj-rest" viewBox="0 0 32 32">
  <path fill="none" stroke-width="2" d="M24 16c8-2 7 8-2 8" />
  <path fill="#fbf4df" d="M2 27h26q-3 3.5-13 3.5T2 27zM5 13h20c0 9-4 14-10 14S5 22 5 13z" />
  <path fill="none" stroke="#2f7fb0" stroke-width="2" d="M7 17.5h16" />
  <path fill="none" stroke="#7a6648" d="M11 10c-3-3 3-4 0-8m7 8c-3-3 3-4 0-8" />
</symbol>
<symbol {...PEN} id="dj-special" viewBox="0 0 32 32">
  <rect x="5" y="2" width="23" height="28" rx="2.5" fill="#5a3f80" />
  <path fill="none" stroke="#2c1d42" stroke-width="2" d="M9 3v26" />
  <use href="#dj-star" x="11" y="8" width="15" height="15" />
</symbol>
