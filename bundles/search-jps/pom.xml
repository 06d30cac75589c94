<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wayslice</groupId>
    <artifactId>wayslice-bundles</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>wayslice-search-jps</artifactId>
  <name>Wayslice jump point search</name>
  <description>Jump point search on the bit grid.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-grid</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-cell-search</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-corner-graph</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-testkit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
