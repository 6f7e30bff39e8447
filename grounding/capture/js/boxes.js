// Boxes are [x1, y1, x2, y2] in CSS pixels of the top page.
const EVERYWHERE = [-1e9, -1e9, 1e9, 1e9];

const meet = (a, b) => [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
const join = (a, b) => (a ? [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])] : b);
const wide = (box) => box[2] - box[0];
const tall = (box) => box[3] - box[1];
const area = (box) => Math.max(0, wide(box)) * Math.max(0, tall(box));
const middle = (box) => [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
const holds = (box, x, y) => box[0] <= x && x <= box[2] && box[1] <= y && y <= box[3];
const overlap = (a, b, least = 0.75) =>
  Math.min(a[2], b[2]) - Math.max(a[0], b[0]) > least && Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > least;
const largest = (boxes) => boxes.reduce((best, box) => (area(box) > area(best) ? box : best));

function placed(rect, frame) {
  const x = frame.x + rect.x * frame.zoomX, y = frame.y + rect.y * frame.zoomY;
  return [x, y, x + rect.width * frame.zoomX, y + rect.height * frame.zoomY];
}

/** The largest part of a box that lies to one side of a hole. */
function without(box, hole) {
  const [x1, y1, x2, y2] = box;
  return largest([[x1, y1, hole[0], y2], [hole[2], y1, x2, y2], [x1, y1, x2, hole[1]], [x1, hole[3], x2, y2]].map((side) => meet(side, box)));
}

/** Finds what lies over a box without looking at everything. */
class Grid {
  constructor(view, count) {
    this.view = view;
    this.step = Math.max(16, Math.sqrt(area(view) / (count + 1)) * 1.5);
    this.across = Math.floor(wide(view) / this.step) + 1;
    this.cells = Array.from({ length: this.across * (Math.floor(tall(view) / this.step) + 1) }, () => []);
    this.visit = 0;
  }

  each(box, act) {
    const inside = meet(box, this.view), step = this.step, right = Math.floor(inside[2] / step), bottom = Math.floor(inside[3] / step);
    for (let row = (inside[1] / step) | 0; row <= bottom; row++)
      for (let column = (inside[0] / step) | 0; column <= right; column++) act(this.cells[row * this.across + column]);
  }

  add(entry) {
    this.each(entry.box, (cell) => cell.push(entry));
  }

  over(box) {
    const found = [], visit = ++this.visit;
    this.each(box, (cell) => {
      for (const entry of cell) {
        if (entry.visit != visit && overlap(entry.box, box)) found.push(entry);
        entry.visit = visit;
      }
    });
    return found;
  }
}
