// Small pages for the layout check, at a width of 375 px.

const LONG = 'Quarterly revenue by region and by product line for the whole year'
export const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7'
export const page = (html: string) =>
  `<!doctype html><meta charset=utf-8><style>body { margin: 0; font: 16px/1.4 sans-serif }</style>${html}`

/** Each with what its failure must say. */
export const FAULTY: Record<string, [html: string, said: RegExp]> = {
  'a row that does not wrap': [
    '<div class=row style="display:flex;width:900px;justify-content:space-between"><b>Tea</b><button>Buy</button></div>',
    /^At 375 px: div\.row "Tea Buy" sticks out 525 px past the right edge of the page, as far as button "Buy"$/,
  ],
  'a long address': [`<p>${'x'.repeat(80)}</p>`, /p "x+…" sticks out \d+ px/],
  'the full width and padding': ['<div style="width:100%;padding:16px">Hello</div>', /sticks out 32 px/],
  'a closed drawer that widens the page': [
    '<p>Hello</p><nav style="position:absolute;left:100%;width:200px">Menu</nav>',
    /nav "Menu" sticks out 200 px/,
  ],
  'a pseudo-element': [
    '<style>h1::after { content:"";display:block;width:500px;height:2px }</style><h1>Hello</h1>',
    /h1 "Hello" has a margin or a pseudo-element that sticks out 125 px/,
  ],
  'overflow in right-to-left text': [
    '<style>html { direction:rtl }</style><div style="width:500px">שלום</div>',
    /125 px past the left edge/,
  ],
  'overflow that the page hides': [
    '<style>body { overflow-x:hidden }</style><div style="width:900px;text-align:right"><button>Buy</button></div>',
    /button "Buy" is cut off by 525 px at the right of the page/,
  ],
  'a label wider than its button': [
    '<button style="width:60px;overflow:hidden;white-space:nowrap">Save all changes</button>',
    /cut off by \d+ px at the right by its own overflow rule/,
  ],
  'a card of fixed height': [
    `<div class=card style="height:30px;width:200px;overflow:hidden"><p style="margin:0">${LONG}</p></div>`,
    /cut off by \d+ px at the bottom by div\.card/,
  ],
  'an ellipsis on a flex box': [
    `<div style="display:flex;width:100px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">${LONG}</div>`,
    /text-overflow draws nothing/,
  ],
  'a menu in a card that clips': [
    '<div class=card style="position:relative;height:50px;overflow:hidden">Orders<div role=menu style="position:absolute;transform:translateY(8px);background:#fff"><p>Edit<p>Delete</div></div>',
    /p "Delete" is cut off by \d+ px at the bottom by div\.card/,
  ],
  'a dialog wider than the screen': [
    `<div role=dialog style="position:fixed;left:50%;width:600px;transform:translateX(-50%)">${LONG}</div>`,
    /cut off by 11\d px at the left of the page/,
  ],
  'a page that cannot scroll': [
    '<style>html, body { height:100%;overflow:hidden }</style><p>Top</p><p style="margin-top:900px">End</p>',
    /p "End" is cut off by \d+ px at the bottom/,
  ],
  'text that runs into the next column': [
    `<div style="display:grid;grid-template-columns:100px 100px;white-space:nowrap"><span>Ethiopia Yirgacheffe</span><span>$18.00</span></div>`,
    /span "Ethiopia Yirgacheffe" collides over \d+×\d+ px with span "\$18.00"/,
  ],
  'text that runs into the next block': [
    `<p style="height:10px;width:150px;margin:0">${LONG}</p><p>Next paragraph</p>`,
    /collides over/,
  ],
  'lines on each other': [
    `<h1 style="line-height:12px;margin-top:40px">${LONG}</h1>`,
    /has lines that overlap by \d+ px/,
  ],
  'a badge on a title': [
    '<div style="position:relative"><h3>Wireless headphones</h3><span style="position:absolute;left:90px;top:0;background:red">Sold out</span></div>',
    /collides over .* "Sold out"|"Sold out" collides/,
  ],
  'an error message on the next label': [
    '<div style="position:relative"><input aria-label=Name><p role=alert style="position:absolute;margin:0">Required</p></div><label>Email address</label>',
    /collides over/,
  ],
  'an icon button on a title': [
    `<div style="position:relative;width:150px;white-space:nowrap">Wireless headphones<button aria-label=Close style="position:absolute;right:4px;top:0;border:0;background:none"><svg width=20 height=20></svg></button></div>`,
    /button "Close"/,
  ],
  'two buttons in one place': [
    '<button style="position:absolute;top:0">Save</button><button style="position:absolute;top:0">Cancel</button>',
    /button "Save" collides over .* button "Cancel"/,
  ],
  'a field that runs under a button': [
    '<div style="display:grid;grid-template-columns:100px 100px"><input aria-label=Code style="width:140px"><button>Apply</button></div>',
    /input "Code" collides/,
  ],
  'text under a picture, far down in a pane that scrolls': [
    `<main style="height:300px;overflow:auto"><p style="margin:900px 0 0">Shipping is free</p><img src="${PIXEL}" style="display:block;position:relative;width:80px;height:60px;margin-top:-20px;background:red"></main>`,
    /p "Shipping is free" has 80×\d+ px hidden under img/,
  ],
  'a broken image': [
    '<img src=/gone.png alt=Logo>',
    /img "Logo" is a broken image: "\/gone.png" did not load/,
  ],
  'a fault in a shadow tree': [
    `<div><template shadowrootmode=open><p style="width:80px;overflow:hidden;white-space:nowrap">${LONG}</p></template></div>`,
    /cut off/,
  ],
  'a fault in a frame': [
    `<iframe srcdoc="<p style='width:80px;overflow:hidden;white-space:nowrap'>${LONG}</p>"></iframe>`,
    /cut off/,
  ],
}

/** Each hides or overlaps something on purpose. */
export const MEANT: Record<string, string> = {
  'a scroll container': `<div style="overflow-x:auto"><p style="width:900px">${LONG} ${LONG}</p></div><div style="height:40px;overflow:auto"><p>${LONG} ${LONG}</p></div><p>Below</p>`,
  'an ellipsis': `<p style="overflow:hidden;white-space:nowrap;text-overflow:ellipsis"><a href=#>${LONG}</a></p>`,
  'a line clamp': `<p style="display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:1;overflow:hidden">${LONG}</p><p>Below</p>`,
  'a preview with a button for more': `<div><p style="max-height:30px;overflow:hidden">${LONG} ${LONG}</p><button>Show more</button></div>`,
  'a closed accordion': `<div style="height:0;overflow:hidden">${LONG}</div><details><summary>Terms</summary>${LONG}</details><p>Below</p>`,
  'text for screen readers': `<span style="position:absolute;width:1px;height:1px;overflow:hidden;white-space:nowrap">${LONG}</span><a href=# style="position:absolute;left:-999px">Skip</a><h1 style="text-indent:-9999px;overflow:hidden">Logo</h1><p>Hello</p>`,
  'a sticky bar and a floating button': `<header style="position:sticky;top:0;background:#fff">Shop</header><p style="margin-top:-20px">${LONG}</p><button style="position:fixed;top:5px;right:5px">Help</button>`,
  'a menu with no role': `<div style="position:relative"><button>Sort</button><ul style="position:absolute;margin:0;background:#fff"><li>Newest<li>Oldest</ul></div><p>${LONG}</p>`,
  'a dialog over a page that is locked': `<style>body { overflow:hidden }</style><p>${LONG}</p><p style="margin-top:900px">End</p><dialog open style="top:0">Delete this order?</dialog>`,
  'a closed drawer': `<p>Hello</p><nav style="position:fixed;top:0;right:0;width:200px;transform:translateX(100%)">Orders</nav><nav style="position:fixed;top:0;left:-200px;width:200px">Team</nav>`,
  'a carousel': `<div style="overflow:hidden"><div style="display:flex">${`<p style="flex:0 0 100%">${LONG}</p>`.repeat(3)}</div></div><div style="overflow:hidden"><div style="display:flex;transform:translateX(-40px)">${`<p style="flex:0 0 60%">${LONG}</p>`.repeat(3)}</div></div>`,
  'a floating label and a clear button':
    '<div style="position:relative;margin-top:20px"><input id=q style="width:200px;height:30px"><label for=q style="position:absolute;left:8px;top:-8px;background:#fff">Search</label><button style="position:absolute;left:170px;top:6px">×</button></div>',
  'a count on a button, and a row of avatars': `<span style="position:relative"><button>Inbox</button><b style="position:absolute;right:-4px;top:0;background:red">12</b></span><div style="display:flex">${'<a href=# style="width:32px;height:32px;border-radius:50%;background:#ccc;margin-right:-16px;position:relative">AB</a>'.repeat(3)}</div>`,
  'a button to copy on a block of code': `<div style="position:relative"><pre style="white-space:pre-wrap">${LONG}</pre><button style="position:absolute;top:0;right:80px">Copy</button></div>`,
  'a caption on a picture': `<div style="position:relative"><img src="${PIXEL}" style="width:100%;height:100px"><h2 style="position:absolute;top:0">Summer sale</h2></div>`,
  'a loading overlay': `<div style="position:relative"><p>${LONG}</p><div style="position:absolute;inset:0;background:#fffc">Loading the orders</div></div>`,
  'boxes that overlap where their text does not':
    '<p style="height:80px;margin:0">Top</p><p style="margin-top:-40px">Bottom</p><img src="' +
    PIXEL +
    '" style="float:left;width:60px;height:40px"><p>Beside</p>',
  'tight headings and joined buttons': `<h1 style="line-height:.9;overflow:hidden">${LONG}</h1><button>Day</button><button style="margin-left:-1px">Week</button>`,
  'a watermark and a ribbon': `<div style="position:relative;overflow:hidden"><p>${LONG}</p><b style="position:absolute;top:0;font-size:60px;opacity:.1">Draft</b><b style="position:absolute;top:10px;right:-20px;rotate:45deg">Brand new</b></div>`,
  'a hidden or counting image': '<p>Hello</p><img src=/gone.png hidden><img src=/gone.png width=1 height=1>',
}
