// An expression: a function that lists what a person would mind in the page as it stands.
(smallestText) => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const faults = [];
  const boxOf = (each) => each.getBoundingClientRect();
  const lineage = (each) => (each && each !== root.parentElement ? [each, ...lineage(each.parentElement)] : []);
  const style = (each) => getComputedStyle(each);
  const seen = (each) => boxOf(each).width > 0 && !lineage(each).some((up) => style(up).clipPath !== "none");
  const scrolls = (each) => style(each).overflowY === "auto" && each.scrollHeight > each.clientHeight;
  const inside = (a, b) => a.top >= b.top - 1 && a.bottom <= b.bottom + 1 && across(a, b);
  const across = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1;
  const common = (a, b) => {
    const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [width, height] = [Math.min(a.right, b.right) - x, Math.min(a.bottom, b.bottom) - y];
    return width > 1 && height > 1 ? new DOMRect(x, y, width, height) : null;
  };
  const inView = (each, box) =>
    lineage(each.parentElement).filter(scrolls).reduce((part, up) => part && common(part, boxOf(up)), box);

  const inked = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, owner] = [walker.currentNode, walker.currentNode.parentElement];
    if (!node.data.trim() || owner.closest(".card, .stop, .order") || !seen(owner)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const size = Number.parseFloat(style(owner).fontSize);
    if (size < smallestText && !owner.closest(".empty")) faults.push(`small: ${node.data}`);
    for (const line of range.getClientRects()) {
      const ink = new DOMRect(line.x, line.y + line.height / 2 - size * 0.35, line.width, size * 0.7);
      let reachable = false; // by scrolling
      for (const up of lineage(owner)) {
        reachable ||= scrolls(up);
        const bounds = up.matches("button, .empty, .rival") || style(up).overflowX !== "visible";
        if (bounds && !(reachable ? across : inside)(ink, boxOf(up))) faults.push(`cut: ${node.data}`);
      }
      if (!(reachable ? across : inside)(ink, screen)) faults.push(`off the screen: ${node.data}`);
      const box = inView({ parentElement: owner }, ink);
      if (box) inked.push({ owner, box, name: node.data });
    }
  }
  const pictures = [...root.querySelectorAll(".card, .empty, .portrait, button")].filter(seen);
  const things = pictures.map((owner) => ({ owner, box: inView(owner, boxOf(owner)), name: owner.className }));
  for (const [index, text] of inked.entries()) {
    for (const other of [...inked.slice(index + 1), ...things.filter((each) => !each.owner.contains(text.owner))]) {
      if (other.box && common(text.box, other.box)) faults.push(`overprinted: ${text.name} by ${other.name}`);
    }
  }

  for (const button of [...root.querySelectorAll("button")].filter(seen)) {
    const box = boxOf(button);
    if (Math.min(box.width, box.height) < 35) faults.push(`too small: ${button.id}`);
    if (!button.innerText.trim() && ![...button.children].some((each) => seen(each) && boxOf(each).width > 9)) {
      faults.push(`blank: ${button.id}`);
    }
    if (!root.matches(".table") && button.id !== "close") continue; // a sheet may scroll
    const corner = document.elementFromPoint(box.left + 12, box.top + 12);
    const whole = inView(button, box)?.height > box.height - 2;
    if (!inside(box, screen) || !whole || !button.contains(corner)) faults.push(`out of view: ${button.id}`);
  }
  return [...new Set(faults)];
}
