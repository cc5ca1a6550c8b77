// The MPI reference.
import { testLooks, visit } from "./figure";
import { expect, test } from "./site";

test("a function has its prototype, parameters and pitfall, and links to others", async ({ page }) => {
  await visit(page, "#/reference/MPI_Send");
  await expect(page.locator(".listing")).toContainText("int MPI_Send(const void *buf, int count,");
  await expect(page.locator(".parameters dt code")).toHaveText(["buf", "count", "datatype", "dest", "tag", "comm"]);
  await page.locator("blockquote").getByRole("link", { name: "MPI_Sendrecv" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("MPI_Sendrecv");
  await page.goto("#/reference/MPI_Type_struct");
  await expect(page.getByRole("article")).toContainText("in new code, use MPI_Type_create_struct");
  await page.goto("#/reference/MPI_ANY_SOURCE");
  await expect(page.getByRole("article")).toContainText(/In mpi\.h it is \(?-2/);
});

test("searching narrows the list, and Enter opens the best match", async ({ page }) => {
  await visit(page, "#/reference/MPI_Recv");
  const search = page.getByRole("searchbox");
  await search.fill("<b>xylophone");
  await expect(page.getByRole("status")).toContainText("Nothing matches");
  await search.fill("gather");
  await expect(page.getByRole("term").first()).toHaveText("MPI_Gather");
  await search.press("Enter");
  await expect(page).toHaveURL(/#\/reference\/MPI_Gather$/);
  await page.getByRole("button", { name: "Datatypes" }).click();
  await expect(page.getByRole("heading", { name: "Datatypes", exact: true })).toBeInViewport();
});

test("an unknown name is said to be so, with what is close", async ({ page }) => {
  await visit(page, "#/reference/mpi_bcast");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("mpi_bcast is not in the reference");
  await expect(page.getByRole("term").first()).toHaveText("MPI_Bcast");
});

testLooks("#/reference", (page) => page.getByRole("searchbox").fill("neighbor"));
testLooks("#/reference/MPI_Dist_graph_create_adjacent");
