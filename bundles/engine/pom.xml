<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wayslice</groupId>
    <artifactId>wayslice-bundles</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>wayslice-engine</artifactId>
  <name>Wayslice engine</name>
  <description>The Pathfinder service: picks strategies, keeps their indexes and outlives their swaps.</description>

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
      <artifactId>wayslice-testkit</artifactId>
    </dependency>
    <!-- Before osgi.core, whose newer copy of the log API would narrow the import range. -->
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.log</artifactId>
      <version>1.4.0</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.metatype.annotations</artifactId>
      <version>1.4.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-heuristics</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-search-astar</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-search-dijkstra</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-search-jps</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.wayslice</groupId>
      <artifactId>wayslice-search-sliced</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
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
