import { complain, input, onClick, part, say } from "./dom.ts";

const maxPixels = 1600;
let address: string | undefined;

/** A smaller copy, because every tile paints the whole picture. */
async function shrink(file: File): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = maxPixels / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

function show(picture?: Blob): void {
  if (address) URL.revokeObjectURL(address);
  address = picture && URL.createObjectURL(picture);
  part("game").style.setProperty("--picture", address ? `url("${address}")` : "");
  part("game").classList.toggle("picture", !!picture);
  part("picture-options").hidden = !picture;
  complain("");
  say(picture ? "The tiles now show your picture." : "The tiles now show numbers.");
}

/** Lets the player put a picture on the tiles. It never leaves the browser. */
export function offerPictures(): void {
  const chooser = input("picture");
  onClick("choose-picture", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) shrink(file).then(show, () => complain(`“${file.name}” is not a picture that this browser can read.`));
    chooser.value = "";
  });
  onClick("remove-picture", () => {
    show();
    part("choose-picture").focus();
  });
  onClick("numbers", () => void part("game").classList.toggle("numbers", input("numbers").checked));
}
