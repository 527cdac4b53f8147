export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --surface: #fff; --sunken: #f0f1f5; --line: #e1e3e9; --text: #1b1d24; --muted: #626776;
  --pass: #137040; --fail: #c0262d; --unknown: #8f5600;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0f1014; --surface: #181a20; --sunken: #22252d; --line: #2b2e38; --text: #e8e9ee; --muted: #999eae;
    --pass: #5bd692; --fail: #ff8b8b; --unknown: #f2bd57;
  }
}
* { box-sizing: border-box; margin: 0; }
body {
  max-width: 1180px; margin: auto; padding: 32px 24px; background: var(--page); color: var(--text);
  font: 14px/1.45 system-ui, sans-serif; overflow-wrap: anywhere;
}
b, h1, h2, h3 { font-weight: 600; }
h1 { margin: 2px 0 4px; font-size: 24px; line-height: 1.25; }
h2 { margin-top: 32px; font-size: 17px; }
h3 { margin: 22px 0 8px; font-size: 14px; }
code, .steps, .gist { font: 12px/1.6 ui-monospace, 'SF Mono', 'Cascadia Mono', Menlo, Consolas, monospace; }
[data-tone] { --tone: var(--muted); }
[data-tone='pass'] { --tone: var(--pass); }
[data-tone='fail'], [data-tone='error'] { --tone: var(--fail); }
[data-tone='unknown'] { --tone: var(--unknown); }
h1 span { color: var(--tone); white-space: nowrap; }
.muted, dt, .gist, .number { color: var(--muted); }
.badge {
  flex: none; padding: 1px 8px; border-radius: 99px; color: var(--tone); white-space: nowrap;
  background: color-mix(in srgb, var(--tone) 12%, transparent); font: 600 11.5px/18px system-ui, sans-serif;
}
.mark {
  display: inline-block; padding: 0 6px; border-radius: 5px; color: var(--tone); font-size: 11.5px;
  border: 1px solid color-mix(in srgb, var(--tone) 45%, transparent);
}
.box { overflow: hidden; border: 1px solid var(--line); border-radius: 10px; background: var(--surface); }
.box > * + * { border-top: 1px solid var(--line); }
.box > p, summary { padding: 9px 14px; }
summary { position: relative; display: flex; align-items: baseline; gap: 10px; padding-right: 34px; cursor: pointer; outline-offset: -2px; }
summary::-webkit-details-marker { display: none; }
summary::after {
  content: ''; position: absolute; top: 15px; right: 16px; width: 6px; height: 6px;
  border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
details[open] > summary::after { rotate: 45deg; }
.gist { display: block; }
details[open] .gist { display: none; }
.body { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); align-items: start; gap: 12px 20px; padding: 2px 14px 14px; font-size: 13px; }
.body > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; }
.body > :only-child { grid-column: 1 / -1; }
dl { display: grid; grid-template-columns: 76px minmax(0, 1fr); gap: 3px 0; padding: 0 12px; }
.tinted { padding: 9px 12px; border-radius: 8px; background: color-mix(in srgb, var(--tone) 11%, transparent); }
header .tinted { margin-top: 12px; }
.steps { padding: 0; list-style: none; }
.steps li { display: flex; align-items: baseline; gap: 8px; padding: 3px 12px; border-top: 1px solid var(--line); }
.steps li > div { flex: 1; }
.steps li:is([data-tone='fail'], [data-tone='error'], [data-tone='unknown']) { color: var(--tone); }
.number { flex: none; min-width: 2ch; text-align: right; }
.body > div > p:not(.tinted) { padding: 0 12px; }
code { display: inline-block; margin: 1px 0; padding: 0 6px; border-radius: 5px; background: var(--sunken); }
img { justify-self: center; max-width: 100%; max-height: 480px; border: 1px solid var(--line); border-radius: 8px; }
@media (max-width: 760px) {
  body { padding: 20px 12px; }
  h1 { font-size: 20px; }
  summary { flex-wrap: wrap; row-gap: 4px; }
  summary > :last-child { flex-basis: 100%; }
  .body { grid-template-columns: minmax(0, 1fr); }
}
`
