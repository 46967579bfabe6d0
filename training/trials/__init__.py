"""Other designs and teachers for the deep network, to be measured against the one that ships."""
