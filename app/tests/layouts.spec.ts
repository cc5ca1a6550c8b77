// The Derived types and Collectives views, in their labs, in lessons and on ordinary programs.
import path from "node:path";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectToFitItsWidth, test } from "./site";

/** The labels of what has reached the receivers. */
function landed(within: Page | Locator): Locator {
  return within.locator(".diagram .landed");
}

function group(page: Page, name: string): Locator {
  return page.getByRole("group", { name });
}

async function press(within: Page | Locator, name: string): Promise<void> {
  await within.getByRole("button", { name, exact: true }).click();
}

async function openProgram(page: Page, name: string, tab: string): Promise<void> {
  await page.goto("#/playground");
  await expect(page.getByRole("region", { name: "Output" })).not.toBeEmpty();
  await expect(page.getByRole("tab", { name: "Collectives" })).toBeHidden();
  const program = path.join(import.meta.dirname, "../../tests/programs", name);
  await page.locator("input[type=file]").first().setInputFiles(program);
  await page.getByRole("tab", { name: tab }).click();
}

async function pick(list: Locator, words: RegExp): Promise<void> {
  const value = await list.locator("option", { hasText: words }).first().getAttribute("value");
  await list.selectOption(value);
}

test("the datatypes lab sends what its controls describe", async ({ page }) => {
  await page.goto("#/labs/datatypes");
  await expect(landed(page)).toHaveText(["2", "8", "14", "20"]);
  await expect(page.locator(".facts").first()).toHaveText(/size 16 B\s+·\s+extent 76 B/);
  await expectAccessible(page);

  await page.getByLabel("blocklength").fill("2");
  await expect(landed(page)).toHaveText(["2", "3", "8", "9", "14", "15", "20", "21"]);
  await press(page, "Bytes");
  await expect(landed(page)).toHaveCount(8);

  await page.getByLabel("Start from").selectOption({ label: "A mistake: two columns without resizing" });
  await expect(landed(page)).toHaveText(["0", "6", "7", "13"]);
  await page.getByLabel("Add a constructor").selectOption({ label: "MPI_Type_create_resized" });
  await page.getByLabel("extent (bytes)").fill("4");
  await expect(landed(page)).toHaveText(["0", "6", "1", "7"]);
  await press(page, "Table");
  await expect(page.getByRole("row").last().getByRole("cell")).toHaveText(
    ["7", "MPI_INT", "28", "a[1][1]", "MPI_INT", "12", "b[3]"],
  );
  await expectAccessible(page);

  await press(page, "Open in playground");
  await expect(page.getByRole("region", { name: "Output" })).toContainText("0   6   1   7");
});

test("a struct's padding stays behind, and values land only as the cursor moves on", async ({ page }) => {
  await page.goto("#/labs/datatypes");
  await group(page, "Sender").getByLabel("Elements").selectOption({ label: "Particle" });
  await expect(page.locator(".facts").first()).toHaveText(/size 21 B\s+·\s+extent 32 B/);
  await expect(page.locator(".diagram .padding")).toHaveCount(2 * 4 * 2);
  await page.getByLabel("double pos[2]").uncheck();
  await expect(landed(page)).toHaveText([/a/, "100", /b/, "101", /c/, "102"]);

  await page.locator(".player .button").first().click();
  await expect(page.locator(".phase")).toHaveText("Not sent yet: 6 values, 15 bytes");
  await expect(landed(page)).toHaveCount(0);
  await press(page, "Play");
  await expect(page.locator(".phase")).toHaveText(/^Unpacking/);
  await expect(landed(page)).toHaveCount(6);
});

test("the labs explain bad input and recover from it", async ({ page }) => {
  await page.goto("#/labs/datatypes");
  await page.getByLabel("stride").fill("");
  await expect(page.locator(".lab-refusal")).toContainText("stride of MPI_Type_vector must be a whole number");
  await page.getByLabel("stride").pressSequentially("-6");
  await expect(page.locator(".finding")).toHaveAttribute("data-kind", "out-of-bounds");
  await page.getByLabel("Start at").fill("23");
  await expect(landed(page)).toHaveText(["23", "17", "11", "5"]);

  await page.goto("#/labs/collectives");
  await page.getByLabel("Collective", { exact: true }).selectOption({ label: "MPI_Gatherv" });
  await page.getByLabel("Counts").fill("1, 2");
  await expect(page.locator(".lab-refusal")).toContainText("one number for each rank, which makes 4, but it has 2");
  await page.getByLabel("Counts").fill("1, 2, 0, 1");
  await page.getByLabel("Displacements").fill("0 0 0 0");
  await expect(page.locator(".finding")).toContainText("would write recvbuf[0] twice");
  await page.getByLabel("Displacements").fill("5 2 0 0");
  await expect(landed(page)).toHaveText(["A0", "10", "B0", "20 21", "D0", "40"]);
});

test("the collectives lab shows terms and values, and races two algorithms", async ({ page }) => {
  await page.goto("#/labs/collectives");
  const sums = ["A0+B0+C0+D0", "100", "A1+B1+C1+D1", "104"];
  await expect(landed(page)).toHaveText([...sums, ...sums, ...sums, ...sums]);
  await expectAccessible(page);
  await page.getByLabel("Count", { exact: true }).fill("1");
  await page.getByLabel("Collective", { exact: true }).selectOption({ label: "MPI_Scan" });
  await page.getByLabel("Operation").selectOption({ label: "MPI_PROD" });
  await expect(landed(page)).toHaveText(["A0", "1", "A0×B0", "2", "A0×B0×C0", "6", "A0×B0×C0×D0", "6"]);

  await page.getByLabel("Collective", { exact: true }).selectOption({ label: "MPI_Bcast" });
  await page.getByLabel("Compare with").selectOption({ label: "Direct sends" });
  await expect(page.locator(".duration")).toHaveText(["11.04 µs", "8.52 µs"]);
  await expect(page.locator(".lab-remarks")).toHaveText("Faster here, by 2.52 µs: Direct sends.");
  await page.locator(".player .button").first().click();
  await expect(landed(page)).toHaveCount(0);
  await page.getByLabel("Ranks", { exact: true }).fill("64");
  await expect(page.locator(".duration")).toHaveText(["33.11 µs", "98.52 µs"]);
  await expect(page.locator(".summary").first()).toContainText("6 rounds · 63 messages");
});

test("the playground shows any message of a program", async ({ page }) => {
  await openProgram(page, "datatypes.c", "Datatypes");
  const messages = page.getByRole("combobox", { name: "Message" });
  await pick(messages, /upper/);
  await expect(landed(page)).toHaveText(["0", "1", "2", "11", "12", "22"]);
  await pick(messages, /particle/);
  await expect(page.locator(".facts").first()).toHaveText(/size 22 B\s+·\s+extent 32 B/);
  await expectAccessible(page);
  await page.getByLabel("Follow the cursor").check();
  await page.locator(".player .button").first().click();
  await expect(messages.locator("option:checked")).toContainText("even");
  await expect(landed(page)).toHaveCount(0);
});

test("the playground shows any collective of a program", async ({ page }) => {
  await openProgram(page, "collectives.c", "Collectives");
  await pick(page.getByRole("combobox", { name: "Collective" }), /MPI_Alltoall,/);
  await expect(landed(page).filter({ hasText: /^[A-C]/ })).toHaveText("A0 B0 C0 A1 B1 C1 A2 B2 C2".split(" "));
  await press(group(page, "Show as"), "Table");
  await expect(page.getByRole("row", { name: /^1 \(B\)/ })).toContainText("A1 = ");
  await expectAccessible(page);
});

test("a user's operation is shown with its terms in rank order", async ({ page }) => {
  await openProgram(page, "user_ops.c", "Collectives");
  await page.getByRole("combobox", { name: "Collective" }).selectOption({ index: 2 });
  await expect(landed(page).first()).toHaveText("A0•B0•C0•D0•E0");
});

test("the lessons' figures answer their controls", async ({ page }) => {
  await page.goto("#/course/derived-types");
  const evens = page.locator("figure", { hasText: "before and after resizing" });
  await evens.scrollIntoViewIfNeeded();
  await expect(landed(evens)).toHaveText("0 2 4 5 7 9".split(" "));
  await evens.getByText("The vector, resized").click();
  await expect(landed(evens)).toHaveText("0 2 4 6 8 10".split(" "));
  await expectAccessible(page);

  await page.goto("#/course/collectives");
  const moving = page.locator("figure", { hasText: "A block keeps the colour" });
  await moving.scrollIntoViewIfNeeded();
  await expect(landed(moving)).toHaveText("A0 10 A1 11 A2 12 A3 13".split(" "));
  await moving.getByLabel("Root").fill("2");
  await expect(landed(moving)).toHaveText("C0 30 C1 31 C2 32 C3 33".split(" "));
  await expectAccessible(page);
});

test("the labs fit a phone, in the dark too", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [lab, labels] of [["datatypes", 4], ["collectives", 16]] as const) {
    await page.goto(`#/labs/${lab}`);
    await expect(landed(page)).toHaveCount(labels);
    await expectToFitItsWidth(page);
    await expectAccessible(page);
  }
});

test("a presenter's change to the program holds for both sides of a race", async ({ page }) => {
  await page.goto("#/labs/collectives");
  await page.getByLabel("Collective", { exact: true }).selectOption({ label: "MPI_Bcast" });
  await page.getByLabel("Algorithm", { exact: true }).selectOption({ label: "Direct sends" });
  await page.getByLabel("Compare with").selectOption({ label: "Direct sends" });
  await expect(page.locator(".duration")).toHaveText([/^8/, /^8/]);
  await press(page, "Present");
  await page.locator(".editing .cm-line", { hasText: "#define COUNT" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("00");
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".duration")).toHaveText([/^2\d/, /^2\d/]);
});
