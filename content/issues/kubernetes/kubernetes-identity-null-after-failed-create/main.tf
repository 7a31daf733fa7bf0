terraform {
  required_providers {
    kubernetes = {
      source  = "hashicorp/kubernetes"
      version = "3.1.0"
    }
  }
}

resource "kubernetes_deployment_v1" "cart" {
  metadata {
    name = "cart"
  }

  spec {
    selector {
      match_labels = { app = "cart" }
    }

    template {
      metadata {
        labels = { app = "cart" }
      }

      spec {
        container {
          name              = "cart"
          image             = "cart:missing"
          image_pull_policy = "Never"
        }
      }
    }
  }

  timeouts {
    create = "30s"
  }
}
