resource "acme_widget" "main" {
  name = "main"
}
