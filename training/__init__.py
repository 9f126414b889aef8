"""Makes the trained models that the package ships."""
