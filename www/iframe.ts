// embed.html: one figure, whose attributes are the address's query. A share link's fragment works too.

const figure = document.createElement("leadshot-figure");
const ALLOWED = "scene preset params state controls plots hide caption labels y-axis theme autoplay".split(
  " ",
);

for (const part of [location.search, location.hash]) {
  for (const [name, value] of new URLSearchParams(part.slice(1))) {
    if (ALLOWED.includes(name)) figure.setAttribute(name, value);
  }
}
document.querySelector("main")?.append(figure);

export {};
